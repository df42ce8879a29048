// MinGW's GCC frees a thread's thread_local objects first, and then runs their destructors on the
// freed memory. So the program is linked to register none. The only one that ends
// with a thread is in QRegularExpression, and it is empty unless a match needed a larger stack.

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name.
extern "C" int __wrap___cxa_thread_atexit(void (* /*destructor*/)(void*), void* /*object*/,
                                          void* /*library*/) {
    return 0;
}
