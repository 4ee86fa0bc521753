// Part of record.cpp: the log's file. It is mapped into memory, so that what has been logged outlives a crash or a kill.

class LogFile {
public:
  /** `most` is the size that the file must not pass. */
  bool open(Size most) {
    most_bytes = most;
#ifdef _WIN32
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    file = CreateFileW(_wgetenv(L"CHECK_RECORD"), GENERIC_READ | GENERIC_WRITE, sharing, nullptr, CREATE_ALWAYS, 0, nullptr);
    return file != INVALID_HANDLE_VALUE;
#else
    file = ::open(std::getenv("CHECK_RECORD"), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return file >= 0;
#endif
  }

  Size size() const { return used; }

  /** The last line is closed after each event, and opened again for the next. The zeros after it are a line cut short. */
  bool append(const std::string &event) {
    if (!reserve(event.size() + 3)) return false;
    const bool goes_on = used > 0 && used - line_start < LINE_BYTES;
    if (goes_on) used -= 2;
    else line_start = used;
    char *const at = window + (used - window_start);
    // The line break goes first and comes back last, so that a kill leaves no line that only looks whole.
    at[1] = ' ';
    std::atomic_signal_fence(std::memory_order_seq_cst);
    at[0] = goes_on ? ',' : '[';
    std::memcpy(at + 1, event.data(), event.size());
    at[event.size() + 1] = ']';
    std::atomic_signal_fence(std::memory_order_seq_cst);
    at[event.size() + 2] = '\n';
    used += event.size() + 3;
    return true;
  }

private:
  static constexpr Size LINE_BYTES = 1 << 13;
  /** A window starts at a multiple of this, which suits every system. */
  static constexpr Size BLOCK_BYTES = 1 << 16;
  static constexpr Size WINDOW_BYTES = 4 * BLOCK_BYTES;

#ifdef _WIN32
  HANDLE file;
#else
  int file;
#endif
  char *window = nullptr;
  Size most_bytes = 0, used = 0, line_start = 0, window_start = 0, window_end = 0;

  bool reserve(Size bytes) {
    if (used + bytes <= window_end) return window != nullptr;
    if (used + bytes > most_bytes) return false;
    const Size start = line_start / BLOCK_BYTES * BLOCK_BYTES, end = std::min(most_bytes, used + bytes + WINDOW_BYTES);
#ifdef _WIN32
    if (window) UnmapViewOfFile(window);
    const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READWRITE, 0, static_cast<DWORD>(end), nullptr);
    window = static_cast<char *>(MapViewOfFile(mapping, FILE_MAP_WRITE, 0, static_cast<DWORD>(start), end - start));
    CloseHandle(mapping);
#else
    // Written, so that a full disk is an error here and not a signal later.
    static char zeros[BLOCK_BYTES];
    for (Size at = window_end; at < end; at += BLOCK_BYTES) {
      const Size count = std::min(BLOCK_BYTES, end - at);
      if (pwrite(file, zeros, count, at) != static_cast<ssize_t>(count)) return false;
    }
    if (window) munmap(window, window_end - window_start);
    void *const mapped = mmap(nullptr, end - start, PROT_READ | PROT_WRITE, MAP_SHARED, file, start);
    window = mapped == MAP_FAILED ? nullptr : static_cast<char *>(mapped);
#endif
    window_start = start;
    window_end = end;
    return window != nullptr;
  }
};
