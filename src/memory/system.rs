//! Gives free memory back to the system.

/// glibc keeps what is freed in small pieces, for later calls of `malloc`. After a refusal that may be a gigabyte.
#[doc(hidden)]
#[allow(unsafe_code)]
pub fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is glibc's own signature, and any argument is valid.
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
