//! The C boundary: every export and every raw pointer, and no game logic.
//!
//! Doc comments on the exports become `include/nim.h`, so they speak C. Every export has one
//! safety contract, the header's: a pointer is NULL or valid for its stated use and count, and
//! inputs do not overlap outputs.

#![allow(non_camel_case_types)]

mod added;
mod batch;
mod best;
mod classic;
mod custom;
mod forecast;
mod formulas;
mod game;
mod guard;
mod handle;
mod moves;
mod on_demand;
mod periods;
mod pointers;
mod prepare;
mod quotient;
mod rules;
mod save;
mod scored;
mod status;
mod values;
#[cfg(target_family = "wasm")]
mod wasm;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use libc::{c_char, size_t};
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use {core::ffi::c_char, usize as size_t};
