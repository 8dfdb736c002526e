#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "eval/compile/erased.h"
#include "eval/compile/flow.h"
#include "eval/compile/joins.h"
#include "eval/compile/linker.h"

namespace pragmasim::eval {

/// Turns one top-level binding, and each function and thunk in it, into a Flow and then bytecode.
/// A term is lowered in one of three ways: `lower` sends its value to a Destination, `value` runs
/// it and goes on, and `lazy` only makes something that stands for it.
class Lowering {
 public:
  explicit Lowering(Linker& linker) : linker_(linker), program_(linker.program) {}

  void compile_global(Code& code);
  /// The function that runs `runMain main`.
  const Code& compile_start(SymbolId main);
  /// The constant that applies the first of these globals to the others.
  Code& compile_application(std::span<Code* const> parts);

 private:
  /// Where the value of a term goes, once it has been applied to `arguments`.
  struct Destination {
    enum class Way : std::uint8_t {
      Return,
      Jump,    ///< to the parameter of `target`
      Branch,  ///< a Bool: to `target` if it is True, and else to `otherwise`
    };
    Way way = Way::Return;
    BlockId target = 0;
    BlockId otherwise = 0;
    std::vector<Atom> arguments;
  };

  /// A term that has not been lowered yet, or else an atom.
  struct Argument {
    ExprId expr;
    Atom atom;
  };
  using Arguments = std::span<const Argument>;

  struct Knowledge {
    bool is_evaluated = false;  ///< though a strict field may still be an indirection to its value
    std::size_t arity = 0;      ///< if it is a function that is bound here
  };

  struct Label {
    BlockId block = 0;
    bool is_loop = false;
  };

  /// The function or thunk that is being lowered.
  struct Procedure {
    Code* code = nullptr;
    Flow flow;
    BlockId block = 0;  ///< where steps are added
  };

  struct Closure {
    Code* code = nullptr;
    std::vector<Variable> captures;
  };

  // lowering.cpp: steps, blocks and what is known of variables
  Variable new_variable(Knowledge knowledge);
  BlockId new_block(std::size_t parameters = 0);
  const std::vector<Variable>& start_block(BlockId block);
  void add(Step step);
  Atom add_with_result(Step step, Knowledge knowledge);
  /// Later steps go to a block that nothing reaches. Gives an atom for them.
  Atom end_block(Step step);
  void count(std::uint64_t* counter);
  Atom in_slot(Atom atom);
  Atom force(Atom atom);
  /// The next step evaluates these in order, so steps just before it need not.
  void leave_evaluation_to_step(std::span<const Atom> operands);
  Knowledge knowledge(Atom atom) const;
  void learn_evaluated(Atom atom);
  /// Runs `action`, and forgets what was learnt in it.
  void on_one_path(const std::function<void()>& action);
  void bind(std::span<const LocalId> locals, std::span<const Atom> atoms);

  // lower_terms.cpp
  void lower(ExprId expr, Destination to);
  void lower(const Argument& argument, Destination to);
  void lower_control(ExprId head, Destination to);
  void deliver(Atom atom, const Destination& to);
  Atom value(const Argument& argument);
  /// A name, a lambda, a constructor or a partial application, which needs no thunk.
  bool is_made_at_once(ExprId expr);
  Atom lazy(const Argument& argument);
  std::vector<Atom> lazy_all(Arguments arguments);
  bool is_control(ExprId head) const;
  static std::vector<Argument> arguments_of(const Spine& spine, std::span<const Atom> more = {});

  // lower_bindings.cpp
  Closure compile_procedure(Code& code, Variable self,
                            const std::function<void(std::vector<Atom>)>& lower_body);
  Closure compile_closure(Code& code, Variable self, ExprId definition, SymbolId function);
  Atom allocate_closure(const Closure& closure, Variable variable);
  Atom closure(ExprId definition, SymbolId function = {});
  void lower_let(const Binding& binding, ExprId body, const Destination& to);
  void lower_letrec(std::span<const Binding> bindings, ExprId body, const Destination& to);
  void lower_joins(std::span<const Binding> bindings, bool is_loop, ExprId body,
                   const Destination& to);

  // lower_case.cpp
  void lower_case(const Case& match, const Destination& to);
  bool lower_condition(const Case& match, const Destination& to);
  void lower_tests(Atom subject, std::vector<Alternative> alternatives, const Destination& to);
  void lower_switch(Atom subject, std::span<const Alternative> alternatives, const Destination& to);
  void match_alternative(Atom subject, const Alternative& alternative,
                         std::vector<BlockId> otherwise);

  // lower_calls.cpp
  /// The result may be unevaluated. If `is_tail`, the block may have ended instead.
  Atom call(ExprId head, Arguments arguments, bool is_tail);
  std::vector<Atom> passed_to(ExprId head, Arguments arguments);
  Atom apply(Atom function, std::span<const Atom> arguments, bool is_tail);
  Atom call_once(Atom function, std::span<const Atom> arguments, bool is_tail);
  Atom global(SymbolId symbol);
  Atom load(Code& global);
  Linker::SharedCall shared_call(ExprId head, Arguments arguments);
  Atom operate(SymbolId symbol, Arguments arguments, bool is_tail);
  Atom construct(SymbolId constructor, std::vector<Atom> fields);
  Atom select(SymbolId selector, Atom dictionary);
  void count_selection(SymbolId selector);
  void count_site(ExprId head, Arguments arguments);
  std::size_t arity_of(ExprId head);
  bool is_result_constructor(SymbolId constructor) const;

  // lower_primitives.cpp
  /// Empty unless the head is a primitive.
  std::string_view primitive_name(ExprId head) const;
  static bool is_identity(std::string_view primitive);
  Atom run_primitive(SymbolId symbol, Arguments arguments, bool is_tail);
  Step primitive_step(SymbolId symbol, Arguments arguments);
  Atom lower_catch(Arguments arguments, bool is_tail);
  /// Lowers the primitives that can do better than deliver a value, and says whether it did.
  bool lower_primitive_to(ExprId head, Arguments arguments, const Destination& to);

  // speculation.cpp
  bool can_speculate(ExprId expr, int& budget) const;
  Atom speculate(ExprId expr);
  Atom speculate_part(ExprId expr, BlockId otherwise);

  Linker& linker_;
  const Program& program_;
  SymbolId holder_;
  JoinPoints joins_;
  Procedure* procedure_ = nullptr;
  std::unordered_map<LocalId, Atom> atoms_;
  std::unordered_map<LocalId, Label> labels_;
  std::vector<Knowledge> variables_{Knowledge{}};
  std::vector<Variable> learnt_;  ///< found to be evaluated on the way to the current step
};

/// The Code of a constant that is a function, or null.
Code* function_of(Atom atom);

}  // namespace pragmasim::eval
