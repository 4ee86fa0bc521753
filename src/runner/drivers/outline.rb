# Describes the statements of a Ruby file's top level, and runs none. The format is in docs/drivers.md.
require 'json'
require 'ripper'

ARITY = ENV['CHECK_ARITY'].to_i
DEFINITIONS = %i[def defs class module].freeze
# A line that carries on the call above it, after any comments.
CHAINED = /\A(\s*#.*\n)*\s*&?\.[^.]/

# Ripper's nodes are arrays that start with their type. A token is [:@ident, text, place].
def nodes(tree)
  return [] unless tree.is_a?(Array)

  (tree.first.is_a?(Symbol) ? [tree] : []) + tree.flat_map { |child| nodes(child) }
end

def names(tree, types, kinds = %i[@ident @const @gvar @ivar])
  tokens = nodes(tree).select { |type, _| types.include?(type) }.map { |node| node[1] }
  tokens.select { |token| token && kinds.include?(token[0]) }.map { |token| token[1] }.uniq
end

def takes_input?(definition)
  _, required, optional, rest = nodes(definition).find { |type, _| type == :params }
  least = required.to_a.size
  least <= ARITY && (rest || least + optional.to_a.size >= ARITY)
end

def lambda?(node)
  return false unless node[0] == :assign && node[1][0] == :var_field

  node[2][0] == :lambda || (node[2][0] == :method_add_block && (names(node[2][1], [:fcall]) & %w[lambda proc]).any?)
end

def defined_name(node)
  return node[1][1][1] if lambda?(node)

  nodes(node[0] == :defs ? node[3] : node[1]).find { |type, _| type.start_with?('@') }[1]
end

def describe(text, body)
  definitions = body.select { |node| DEFINITIONS.include?(node[0]) || lambda?(node) }
  methods = nodes(definitions).select { |node| %i[def defs].include?(node[0]) || lambda?(node) }
  # Without parentheses, a call looks like any other name.
  uses = names(body, %i[vcall fcall command]) | names(body, [:var_ref], %i[@const @gvar @ivar])
  is_code = definitions.empty?
  uses |= names(body, [:var_ref]) & names(body, [:var_field]) if is_code
  {
    text: text, kind: is_code ? 'code' : 'definition', uses: uses, calls: is_code ? uses : [],
    functions: methods.select { |node| takes_input?(node) }.map { |node| defined_name(node) },
    binds: is_code ? names(body, [:var_field]) : definitions.map { |node| defined_name(node) },
    assigns: is_code ? [] : names(body, [:var_field], %i[@gvar @ivar])
  }
end

# A statement is the fewest whole lines that parse.
def outline(source)
  lines = source.split(/^__END__$/, 2).first.to_s.lines
  statements = []
  text = +''
  lines.each_with_index do |line, index|
    text << line
    next if line.end_with?("\\\n") || lines[index + 1, 20].join.match?(CHAINED)

    body = Ripper.sexp(text)&.at(1)&.reject { |type, _| type == :void_stmt }
    next if body.nil? || body.empty?

    statements << describe(text, body)
    text = +''
  end
  statements << describe(text, [])
end

source = File.binread('source').force_encoding('UTF-8')
result = begin
  RubyVM::InstructionSequence.compile(source, 'source')
  { statements: outline(source), program: RbConfig.ruby }
rescue SyntaxError => e
  words = e.message.scrub
  # Prism names the file once, and puts each cause under a quoted line.
  cause = words[/^ *\| *\^~* (.+)/, 1] || words.lines.first.sub(/^source:\d+: /, '').strip
  { error: cause, line: words[/^source:(\d+):/, 1]&.to_i, output: words.gsub(/^source:/, 'line ') }
end
File.write('outline.json', JSON.generate(result))
