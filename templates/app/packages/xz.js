// What unpacks the library. The other side is page/scripts/workers.js.

import { XzReadableStream } from "xz-decompress";

globalThis.xzPackage = { unpack: (stream) => new XzReadableStream(stream) };
