// Part of driver.cpp: the warm server of a program. The protocol is in docs/drivers.md.

#ifdef _WIN32
static void serve_runs() {}
#else
static void redirect(int stream, const char *name, int flags) {
  const int file = open(name, flags, 0666);
  if (file < 0 || dup2(file, stream) < 0) std::_Exit(1);
  close(file);
}

/** Forks for each run, and returns only in the child, which goes on to the program's static initialisers and `main`. */
static void serve_runs() {
  // The server keeps off `stdin` and `stdout`, so that each child finds them unused.
  marks = fdopen(dup(1), "w");
  FILE *const nowhere = std::fopen(NOTHING, "w");
  std::fputs("{\"functions\":[]", replies);
  finish_reply();
  for (const pid_t server = getpid();;) {
    // The child waits for the request, so that it is made while the runner is still busy with the last reply.
    const pid_t child = fork();
    if (child == 0) {
      for (char letter = 0; letter != '\n';) {
        if (read(0, &letter, 1) == 1) continue;
        kill(server, SIGKILL);
        std::_Exit(0);
      }
      // A crash is explained by the new process that repeats it.
      replies = marks = nowhere;
      redirect(0, "input.txt", O_RDONLY);
      redirect(1, "stdout", O_WRONLY | O_CREAT | O_TRUNC);
      redirect(2, "stderr", O_WRONLY | O_CREAT | O_TRUNC);
      return;
    }
    int status;
    rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0) break;
    const long long micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000LL + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    std::fprintf(replies, "{\"end\":%d,\"seconds\":%llde-6", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), micros);
#ifdef __APPLE__
    // It counts bytes, and Linux kilobytes.
    used.ru_maxrss /= 1024;
#endif
    // Much of a sanitized program's memory is the sanitizer's.
    if (!CHECK_SANITIZED) std::fprintf(replies, ",\"megabytes\":%ld", used.ru_maxrss / 1024);
    finish_reply();
  }
  std::_Exit(1);
}
#endif
