// Part of record.cpp: writes events, each under the step that made it, and stops at the limits.

constexpr int MOST_VARIABLES = 6;
/** Kept free for the last event. */
constexpr Size SPARE_BYTES = 64;

struct Shown {
  Form form;
  /** A real number's bits. */
  long long whole;
};

/** An expression that is being evaluated. */
struct OpenStep {
  int site, statement;
  /** How many of the solution's functions are running. */
  Size depth;
  /** The same for the steps of one statement, each time that it runs. */
  Size execution;
  /** Where its notes start among those of all steps. */
  Size first_note;
  int count;
  Shown variables[MOST_VARIABLES];
};

/** False before the start and after a limit. */
static bool is_on;

struct Events {
  LogFile file;
  Size most_steps = 0, most_bytes = 0;
  /** What the copies of the containers and the open steps take. */
  Size held_bytes = 0;
  std::deque<OpenStep> steps;
  Size depth = 0, executions = 0;
  /** For what happens outside any step. */
  int last_site = -1;
  /** Loops that have begun a pass since the last event. */
  std::vector<int> passes;

  void stop(const char *limit) {
    if (is_on) file.append(std::string("[\"stop\",\"") + limit + "\"]");
    is_on = false;
  }

  /** False if there is no room for so many more. */
  bool take(Size bytes) {
    if ((held_bytes += bytes) > most_bytes) stop("size");
    return is_on;
  }

  /** Starts an event. The caller adds to its text, and then calls `end`. */
  std::string &begin(const char *kind, long long id) {
    flush_output();
    enter_step();
    text.assign("[\"").append(kind).append("\",");
    check_driver::append(text, id);
    return text;
  }

  void end() { write(text += ']'); }

  void write(const std::string &event) {
    if (is_on && (file.size() + event.size() + SPARE_BYTES > most_bytes || !file.append(event))) stop("size");
  }

  void print(const char *letters, Size count) {
    if (count == 0) return;
    if (output.empty()) enter_step();
    output.append(letters, count);
    if (output.size() > MOST_UNWRITTEN) flush_output();
  }

  void flush_output() {
    if (output.empty()) return;
    std::string whole = std::exchange(half_letter, "") + output;
    const Size length = whole_letters(whole);
    half_letter = whole.substr(length);
    output.clear();
    if (length > 0) write("[\"print\"," + check_driver::quote(whole.erase(length)) + "]");
  }

private:
  static constexpr Size NONE = -1, MOST_UNWRITTEN = 1 << 12;
  std::string text, output, half_letter, at;
  Size logged_execution = NONE, logged_steps = 0;

  /** The length of a text without the start of a UTF-8 letter at its end. */
  static Size whole_letters(const std::string &bytes) {
    for (Size back = 1; back <= 3 && back <= bytes.size(); back++) {
      const unsigned char byte = bytes[bytes.size() - back];
      if (byte < 0x80) break;
      if (byte >= 0xc0) return back < 2u + (byte >= 0xe0) + (byte >= 0xf0) ? bytes.size() - back : bytes.size();
    }
    return bytes.size();
  }

  void enter_step() {
    const OpenStep *step = steps.empty() ? nullptr : &steps.back();
    const Size execution = step ? step->execution : 0;
    if (execution == logged_execution && passes.empty()) return;
    logged_execution = execution;
    for (const int loop : passes) write("[\"pass\"," + std::to_string(loop) + "]");
    passes.clear();
    if (++logged_steps > most_steps) stop("writes");
    check_driver::append(at.assign("[\"at\","), step ? step->site : last_site);
    for (int index = 0; step && index < step->count; index++) spell_variable(at += ',', step->variables[index]);
    write(at += ']');
  }

  static void spell_variable(std::string &out, const Shown &shown) {
    if (shown.form == Form::whole) spell_whole(out, shown.whole);
    else if (shown.form == Form::natural) spell_natural(out, shown.whole);
    else if (shown.form == Form::real) spell_real(out, load<double>(address_of(shown.whole)));
    else if (shown.form == Form::character) spell_character(out, static_cast<char>(shown.whole));
    else if (shown.form == Form::boolean) out += shown.whole ? "true" : "false";
    else out += "null";
  }
};

/** Like all of the recorder's state it is never destroyed, since the solution's static destructors may still print. */
static Events *events;
