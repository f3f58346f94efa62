/** Takes `size` bytes of memory from the wrapper, which owns all of it. */
export declare function allocate(size: usize): usize;
