# Runs a Ruby program again and again, each time in a fork, on Linux. The protocol is in docs/drivers.md.
$0 = File.expand_path(ARGV.shift)

# In a block, since the program shares the top level. Only a fork comes out of it.
File.open(ENV['CHECK_REPLIES'], 'ab') do |replies|
  used = -> { Process.times.then { |times| times.cutime + times.cstime } }
  reply = '{"functions":[]}'
  loop do
    replies.syswrite("#{reply}\n")
    STDOUT.syswrite(ENV['CHECK_MARK'])
    exit unless STDIN.gets
    before = used.call
    peak, peak_writer = IO.pipe
    unless (child = fork)
      STDIN.reopen('input.txt').lineno = $. = 0
      STDOUT.reopen('stdout', 'w')
      STDERR.reopen('stderr', 'w').sync = true
      # Ruby tells a parent the time that its child took, but not the memory.
      at_exit { peak_writer.puts(File.read('/proc/self/status')[/^VmHWM:\s*(\d+)/, 1]) }
      break
    end
    peak_writer.close
    ending = Process.wait2(child).last.success? ? 0 : 1
    reply = %({"end":#{ending},"seconds":#{used.call - before},"megabytes":#{peak.gets.to_i / 1024.0}})
    peak.close
  end
end

load $0
