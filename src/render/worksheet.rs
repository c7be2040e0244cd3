//! worksheet.
