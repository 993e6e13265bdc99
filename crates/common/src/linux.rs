//! Two requests that make large runs faster on Linux. It does no harm if either is refused.

use std::alloc::{GlobalAlloc, Layout, System};

use rustix::mm::{Advice, madvise};

/// If stdout is a pipe, lets it hold more, so that writer and reader need not take turns.
pub fn widen_pipe() {
    _ = rustix::pipe::fcntl_setpipe_size(std::io::stdout(), 1 << 20);
}

const LARGE: usize = 4 << 20;
const PAGE: usize = 4 << 10;

/// The usual allocator, but asking for large arrays to be backed by 2 MiB pages.
///
/// The first touch of each 4 KiB page traps into the kernel, and in the searches that fill tens of
/// megabytes those traps take up to a fifth of the run. That is the reason for the `unsafe` here.
pub struct HugePages;

fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        let offset = block.addr() % PAGE;
        // SAFETY: this advice changes no contents.
        _ = unsafe {
            madvise(block.wrapping_sub(offset).cast(), offset + size, Advice::LinuxHugepage)
        };
    }
    block
}

// SAFETY: every call goes to the system's allocator unchanged, and so does its result.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
