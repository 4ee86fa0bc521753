# Asks Ruby about a file, and runs none of it. The format is in docs/drivers.md.
require 'json'

source = File.binread('source').force_encoding('UTF-8')
result = begin
  RubyVM::InstructionSequence.compile(source, 'source')
  { program: RbConfig.ruby }
rescue SyntaxError => e
  words = e.message.scrub
  # Prism names the file once, and puts each cause under a quoted line.
  cause = words[/^ *\| *\^~* (.+)/, 1] || words.lines.first.sub(/^source:\d+: /, '').strip
  { error: cause, line: words[/^source:(\d+):/, 1]&.to_i, output: words.gsub(/^source:/, 'line ') }
end
File.write('precheck.json', JSON.generate(result))
