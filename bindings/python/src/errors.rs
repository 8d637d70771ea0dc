//! The library's errors as Python's.

use crate::support;
use nim::Error;
use pyo3::prelude::*;

/// Makes one of the errors of `_types.py`.
pub fn raise(class: &str, message: impl ToString) -> PyErr {
    Python::attach(|py| {
        let error = support::call(py, class, (message.to_string(),));
        error.map_or_else(|failure| failure, PyErr::from_value)
    })
}

pub fn error(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let class = match error {
        Error::BadTakes | Error::BadCode | Error::NoQuotient => "RulesError",
        Error::BadClass => "NumberError",
        Error::IllegalMove => "IllegalMoveError",
        Error::OutOfReach => "ReachError",
        Error::TooComplex => "TooComplexError",
        Error::TooLarge | Error::Endless => "TooLargeError",
        Error::NoMemory => "NoMemoryError",
        Error::BadSave => "SaveError",
        _ => "Error",
    };
    raise(class, error)
}

/// [`error`], for a call that can pass only one limit. The library's message lists them all.
pub fn error_with_limit(failure: Error, limit: &str) -> PyErr {
    match failure {
        Error::TooLarge => too_large(limit),
        _ => error(failure),
    }
}

pub fn too_large(limit: &str) -> PyErr {
    raise("TooLargeError", format!("past a limit: {limit}"))
}
