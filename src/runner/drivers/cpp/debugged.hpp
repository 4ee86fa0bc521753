// Part of driver.cpp: one case under a debugger, which is to have the output and any crash.

static void start_debugged() {
  if (!std::freopen("input.txt", "r", stdin)) std::_Exit(1);
  if (!CHECK_PROGRAM) requests = std::fopen("request", "r");
  std::setvbuf(stdout, nullptr, BUFFERING, 1 << 12);
#ifdef __linux__
  // A judge's stack. Linux lets that of a running program grow.
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  const rlim_t wanted = 256 << 20;
  stack.rlim_cur = stack.rlim_max < wanted ? stack.rlim_max : wanted;
  setrlimit(RLIMIT_STACK, &stack);
#endif
}
