// Tunes the C library's allocator for a process that allocates often and rarely frees.
#pragma once

namespace pasj {

/// Requests huge pages for the heap, since faults on small pages cost a third of a compilation.
/// Call it once, before any thread starts. It has no effect if the system rejects the request.
void configureAllocator();

} // namespace pasj
