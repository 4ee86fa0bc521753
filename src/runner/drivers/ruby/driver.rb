# Calls a Ruby solution for Check My Solution. The protocol is in docs/drivers.md.
require 'json'
require 'set'

# Everything is in a module, since the solution's methods and constants share the top level.
module CheckDriver
  ARITY = ENV['CHECK_ARITY'].to_i
  MARK = ENV['CHECK_MARK']
  ORIGIN = ENV['CHECK_ORIGIN'].dup.force_encoding('UTF-8')
  LONGEST_TEXT = 1000

  # Not a StandardError, so that a solution's own rescue lets it through.
  class ReadInput < Exception; end

  REQUESTS = STDIN.dup
  MARKS = STDOUT.dup
  REPLIES = File.open(ENV['CHECK_REPLIES'], 'ab')
  STDIN.reopen(File::NULL)
  STDERR.reopen(STDOUT)
  [STDOUT, STDERR, MARKS, REPLIES].each { |stream| stream.sync = true }
  { STDIN.singleton_class => %i[read each_line getc], ARGF.singleton_class => %i[read each_line], Kernel => [] }
    .each do |reader, names|
      (names + %i[gets readline readlines]).each { |name| reader.define_method(name) { |*| raise ReadInput } }
    end

  class << self
    def reply(message)
      REPLIES.write("#{JSON.generate(message)}\n")
      MARKS.write(MARK)
    end

    def text(string, longest = LONGEST_TEXT)
      string[0, longest].dup.force_encoding('UTF-8').scrub
    end

    def plain(value, depth = 0)
      case value
      when nil, true, false, Integer then return value
      when String then return text(value, value.size)
      when Float then return value if value.finite?
      when Array then return value.map { |item| plain(item, depth + 1) } if depth < 3
      end
      { text: text(value.inspect) }
    end

    def lines_of(error)
      (error.backtrace_locations || []).select { |place| place.path.b == ORIGIN.b }.map(&:lineno)
    end

    def failure(error)
      causes = { ReadInput => 'input', SystemExit => 'exit', NoMemoryError => 'memory' }
      cause = causes.find { |kind, _| error.is_a?(kind) }&.last || 'error'
      lines = lines_of(error)
      { cause: cause, detail: "#{error.class}: #{text(error.message).lines.first}", line: lines.first, topLine: lines.last }
    end

    def describe(method, prefix, hidden = false)
      kinds = method.parameters.map(&:first)
      least = kinds.count(:req)
      fits = least <= ARITY && (kinds.include?(:rest) || least + kinds.count(:opt) >= ARITY)
      found = { name: method.name.to_s, callee: "#{prefix}#{method.name}", fit: fits ? 'public' : 'never' }
      hidden && fits ? found.merge(fit: 'private', form: "#{prefix}send(:#{method.name}, …)") : found
    end

    def own?(method)
      method.source_location&.first&.b == ORIGIN.b && method.name != :initialize
    end

    def instance_methods_of(owner)
      names = owner.instance_methods(false) + owner.private_instance_methods(false)
      names.map { |name| owner.instance_method(name) }.select { |method| own?(method) }
    end

    # A description of each method, and a way to get it ready for a call.
    def functions
      main = TOPLEVEL_BINDING.receiver
      found = instance_methods_of(Object).map { |method| [describe(method, ''), -> { method.bind(main) }] }
      TOPLEVEL_BINDING.local_variables.each do |name|
        block = TOPLEVEL_BINDING.local_variable_get(name)
        next unless block.is_a?(Proc)

        found << [{ name: name.to_s, callee: "#{name}.call", fit: block.arity == ARITY ? 'public' : 'never' }, -> { block }]
      end
      owners = (Object.constants - BUILT_IN).map { |name| Object.const_get(name) }.grep(Module)
      owners.each do |owner|
        statics = owner.singleton_methods(false).map { |name| owner.method(name) }.select { |method| own?(method) }
        found += statics.map { |method| [describe(method, "#{owner}."), -> { method }] }
        next unless owner.is_a?(Class) && [0, -1].include?(owner.instance_method(:initialize).arity)

        found += instance_methods_of(owner).map do |method|
          [describe(method, "#{owner}.new.", !owner.public_method_defined?(method.name)), -> { method.bind(owner.new) }]
        end
      end
      found
    end

    def processor_time
      Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
    end

    def serve
      begin
        $LOAD_PATH.unshift(File.dirname(ORIGIN))
        TOPLEVEL_BINDING.eval(File.read('source', encoding: 'UTF-8'), ORIGIN, 1)
      rescue Exception => error
        return reply(failure(error))
      end
      found = functions
      reply(functions: found.map(&:first))
      REQUESTS.each_line do |request|
        index, kept, *arguments = JSON.parse(request)
        start = processor_time
        value = found[index].last.call.call(*arguments)
        answer = { seconds: processor_time - start, value: plain(value) }
        reply(kept < 0 ? answer : answer.merge(left: plain(arguments[kept])))
      rescue Exception => error
        reply(failure(error))
      end
    end
  end

  BUILT_IN = Object.constants
end

CheckDriver.serve
