//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod article;
mod batch;
mod check;
mod compare;
mod drawn;
mod drill;
mod eureka;
mod explain;
mod figure;
mod focus_command;
mod generate;
mod hardest;
mod hint;
mod input_samples;
mod layers;
mod output;
mod paper;
mod pictures;
mod player;
mod project;
mod reading;
mod saved_logs;
mod shortest;
mod site;
mod stored;
mod templates;
mod usual_names;
mod variants;
mod web;
mod why;
