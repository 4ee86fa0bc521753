// What each tree-sitter grammar calls the things that this folder looks for. A new language is a row of GRAMMARS.

/** What a node is, in any language. It may be several of these. */
export type NodeKind =
  | 'ignored' // left out of the tree, with all that it holds
  | 'comment'
  | 'import'
  | 'class'
  | 'namespace'
  | 'function' // also a method or a lambda
  | 'closure' // a function whose assignments reach the variables around it
  | 'parameters'
  | 'rest' // `*rows` or `...rows`, as a parameter or an item
  | 'unlisted' // a parameter that takes no argument by position: `**options`, `&block`
  | 'optional' // a parameter that may be left out though it has no default
  | 'block' // statements that run in order
  | 'loop'
  | 'statement' // stands between an assignment and its block
  | 'return'
  | 'outer' // Python's `global x`
  | 'assignment' // also a declaration with a value
  | 'call'
  | 'arguments'
  | 'keyword' // `k=2` in a call
  | 'member' // `a.b`
  | 'subscript'
  | 'indexes' // C++ has a node for what a subscript's brackets hold
  | 'wrapper' // means what its first child does: `(x)`, `x as T`
  | 'name'
  | 'global' // a name that no function can make its own: Ruby's `$x`
  | 'bareCall' // a name that may be a call without brackets
  | 'label' // a name that is no variable: the `b` of `a.b`
  | 'atom' // a number, a boolean or null
  | 'string'
  | 'word' // of Ruby's `%w[a b]`
  | 'escape'
  | 'interpolation'
  | 'list'
  | 'local' // is declared, for its block
  | 'hoisted' // is declared, for its whole function
  | 'assigned' // is given a new value
  | 'part'; // is declared or assigned if its parent is: the `a` of `[a, b] = pair`

/**
 * The nodes of each kind, with spaces between. `call` is a type of node, `call.function` is that field of one,
 * `call.first` its first child if that is in no field, and `call.*` any child.
 */
export type NodeNames = Readonly<Partial<Record<NodeKind, string>>>;

const python: NodeNames = {
  ignored: 'line_continuation keyword_separator positional_separator',
  comment: 'comment',
  import: 'import_statement import_from_statement future_import_statement',
  class: 'class_definition',
  function: 'function_definition lambda',
  parameters: 'parameters lambda_parameters',
  rest: 'list_splat_pattern list_splat',
  unlisted: 'dictionary_splat_pattern',
  block: 'module block',
  loop: `for_statement while_statement list_comprehension set_comprehension dictionary_comprehension
    generator_expression`,
  statement: 'expression_statement decorated_definition',
  outer: 'global_statement nonlocal_statement',
  assignment: 'assignment',
  call: 'call',
  arguments: 'call.arguments',
  keyword: 'keyword_argument',
  member: 'attribute',
  subscript: 'subscript',
  wrapper: 'parenthesized_expression',
  name: 'identifier',
  label: 'attribute.attribute keyword_argument.name',
  atom: 'integer float true false none',
  string: 'string',
  escape: 'escape_sequence',
  interpolation: 'interpolation',
  list: 'list tuple expression_list pattern_list tuple_pattern list_pattern',
  local: 'parameters.* lambda_parameters.* for_in_clause.left',
  hoisted: `assignment.left augmented_assignment.left named_expression.name for_statement.left as_pattern_target.*
    delete_statement.* function_definition.name class_definition.name import_statement.name import_from_statement.name`,
  part: `pattern_list.* tuple_pattern.* list_pattern.* tuple.* expression_list.* list_splat_pattern.* dotted_name.first
    typed_parameter.first default_parameter.name typed_default_parameter.name aliased_import.alias
    dictionary_splat_pattern.*`,
};

/** TypeScript's grammar extends JavaScript's, so one row serves both. */
const javascript: NodeNames = {
  ignored: 'optional_chain type_arguments empty_statement hash_bang_line',
  comment: 'comment',
  import: 'import_statement',
  class: 'class_declaration abstract_class_declaration class',
  namespace: 'internal_module',
  function: `function_declaration function_expression generator_function_declaration generator_function
    arrow_function method_definition`,
  parameters: 'formal_parameters',
  rest: 'rest_pattern spread_element',
  optional: 'optional_parameter',
  block: 'program statement_block catch_clause',
  loop: 'for_statement for_in_statement while_statement do_statement',
  statement: 'expression_statement lexical_declaration variable_declaration export_statement',
  assignment: 'assignment_expression variable_declarator field_definition public_field_definition pair',
  call: 'call_expression new_expression',
  arguments: 'arguments',
  member: 'member_expression',
  subscript: 'subscript_expression',
  wrapper: 'parenthesized_expression as_expression satisfies_expression non_null_expression',
  name: `identifier property_identifier shorthand_property_identifier shorthand_property_identifier_pattern
    class_declaration.name`,
  label: 'property_identifier',
  atom: 'number true false null undefined',
  string: 'string template_string',
  escape: 'escape_sequence',
  interpolation: 'template_substitution',
  list: 'array array_pattern',
  local: `lexical_declaration.* formal_parameters.* arrow_function.parameter catch_clause.parameter for_in_statement.left
    function_declaration.name generator_function_declaration.name class_declaration.name import_clause.*`,
  hoisted: 'variable_declaration.*',
  assigned: 'assignment_expression.left augmented_assignment_expression.left update_expression.*',
  part: `variable_declarator.name array_pattern.* object_pattern.* pair_pattern.value rest_pattern.*
    assignment_pattern.left object_assignment_pattern.left required_parameter.pattern optional_parameter.pattern
    non_null_expression.* parenthesized_expression.* named_imports.* namespace_import.* import_specifier.*`,
};

const ruby: NodeNames = {
  ignored: 'empty_statement uninterpreted',
  comment: 'comment',
  class: 'class module',
  function: 'method singleton_method lambda',
  closure: 'lambda',
  parameters: 'method_parameters lambda_parameters block_parameters',
  rest: 'splat_parameter splat_argument rest_assignment',
  unlisted: 'hash_splat_parameter block_parameter',
  block: 'program body_statement block_body then else do begin',
  loop: 'while until for while_modifier until_modifier call.block',
  return: 'return',
  assignment: 'assignment',
  call: 'call',
  arguments: 'call.arguments',
  keyword: 'pair',
  member: 'scope_resolution',
  subscript: 'element_reference',
  name: 'identifier constant global_variable instance_variable',
  bareCall: 'identifier constant',
  global: 'constant global_variable instance_variable method.name singleton_method.name',
  atom: 'integer float true false nil',
  string: 'string',
  word: 'bare_string',
  escape: 'escape_sequence',
  interpolation: 'interpolation',
  list: 'array string_array left_assignment_list right_assignment_list',
  local: 'method_parameters.* lambda_parameters.* block_parameters.*',
  hoisted: `assignment.left operator_assignment.left for.pattern exception_variable.* method.name class.name
    module.name singleton_method.name`,
  part: `left_assignment_list.* destructured_left_assignment.* rest_assignment.* destructured_parameter.*
    optional_parameter.name keyword_parameter.name splat_parameter.name hash_splat_parameter.* block_parameter.*`,
};

const java: NodeNames = {
  ignored: 'type_arguments',
  comment: 'line_comment block_comment',
  import: 'import_declaration package_declaration',
  class: 'class_declaration interface_declaration enum_declaration record_declaration',
  function: 'method_declaration constructor_declaration lambda_expression',
  parameters: 'formal_parameters inferred_parameters',
  rest: 'spread_parameter',
  block: 'program class_body block constructor_body',
  loop: 'for_statement enhanced_for_statement while_statement do_statement',
  statement: 'expression_statement local_variable_declaration field_declaration',
  assignment: 'assignment_expression variable_declarator',
  call: 'method_invocation object_creation_expression',
  arguments: 'argument_list',
  member: 'field_access',
  subscript: 'array_access',
  wrapper: 'parenthesized_expression array_creation_expression',
  name: 'identifier',
  atom: `decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
    decimal_floating_point_literal true false null_literal`,
  string: 'string_literal character_literal',
  escape: 'escape_sequence',
  list: 'array_initializer',
  local: `variable_declarator.name formal_parameter.name enhanced_for_statement.name inferred_parameters.*
    lambda_expression.parameters`,
  assigned: 'assignment_expression.left update_expression.*',
};

const cpp: NodeNames = {
  ignored: 'template_argument_list',
  comment: 'comment',
  import: 'preproc_include',
  class: 'class_specifier struct_specifier union_specifier',
  namespace: 'namespace_definition',
  function: 'function_definition lambda_expression',
  parameters: 'parameter_list',
  rest: 'variadic_parameter_declaration',
  block: 'translation_unit declaration_list compound_statement',
  loop: 'for_statement for_range_loop while_statement do_statement',
  statement: 'expression_statement declaration',
  assignment: 'assignment_expression init_declarator',
  call: 'call_expression',
  arguments: 'argument_list',
  member: 'field_expression qualified_identifier',
  subscript: 'subscript_expression',
  wrapper: 'parenthesized_expression compound_literal_expression template_function',
  indexes: 'subscript_argument_list',
  name: 'identifier field_identifier',
  atom: 'number_literal true false null',
  string: 'string_literal char_literal',
  escape: 'escape_sequence',
  list: 'initializer_list',
  local: `declaration.declarator parameter_declaration.declarator optional_parameter_declaration.declarator
    for_range_loop.declarator field_declaration.declarator`,
  assigned: 'assignment_expression.left update_expression.*',
  part: `init_declarator.declarator array_declarator.declarator pointer_declarator.declarator reference_declarator.*
    function_declarator.declarator parenthesized_declarator.* structured_binding_declarator.*`,
};

/** By VS Code's id for the language, which is also in the name of its file: `tree-sitter-cpp.wasm`. */
export const GRAMMARS: ReadonlyMap<string, NodeNames> = new Map(
  Object.entries({ python, javascript, typescript: javascript, ruby, java, cpp }),
);
