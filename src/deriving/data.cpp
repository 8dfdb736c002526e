// Data. For `data T = A Int Bool | B`:
//     gfoldl k z (A a1 a2) = z A `k` a1 `k` a2
//     gunfold k z c = if constrIndex c == 1 then k (k (z A)) else z B
//     toConstr x = indexConstr (dataTypeOf x) (tag of x + 1)
//     dataTypeOf = const (let t = mkDataType "T" [mkConstr t "A" [] Prefix, ...] in t)

#include "base/operators.h"
#include "deriving/classes.h"
#include "deriving/derive.h"

namespace pragmasim::deriving {
namespace {

using syntax::Expr;
using syntax::vector_of;

SymbolId from_data(const Writer& out, std::string_view name) {
  return companion(out.program(), "Data", name).symbol;
}

void write_gfoldl(Writer& out) {
  const SymbolId method = from_data(out, "gfoldl");
  for (const SymbolId constructor : out.constructors()) {
    const Variable k = out.fresh("k");
    const Variable z = out.fresh("z");
    const auto fields = out.fresh_fields("a", constructor);
    Expr folded = out.call(z, out.use(constructor));
    for (const Variable& field : fields) folded = out.call(k, std::move(folded), out.use(field));
    out.define(method, vector_of(out.bind(k), out.bind(z), out.bind(constructor, fields)),
               std::move(folded));
  }
  if (!out.constructors().empty()) return;
  const Variable x = out.fresh("x");
  out.define(method, vector_of(out.wildcard(), out.wildcard(), out.bind(x)),
             out.match(out.use(x), {}));
}

void write_gunfold(Writer& out) {
  const Variable k = out.fresh("k");
  const Variable z = out.fresh("z");
  const Variable c = out.fresh("c");
  const auto unfolded = [&](SymbolId constructor) {
    Expr built = out.call(z, out.use(constructor));
    for (std::uint32_t i = 0; i < out.program()[constructor].fields.size; ++i)
      built = out.call(k, std::move(built));
    return built;
  };
  const auto constructors = out.constructors();
  Expr chosen = constructors.empty() ? out.call("error", out.text("Void gunfold"))
                                     : unfolded(constructors.back());
  for (std::size_t number = constructors.size(); number-- > 1;) {
    Expr is_it =
        out.call("==", out.call(from_data(out, "constrIndex"), out.use(c)), out.number(number));
    chosen = out.choose(std::move(is_it), unfolded(constructors[number - 1]), std::move(chosen));
  }
  out.define(from_data(out, "gunfold"), vector_of(out.bind(k), out.bind(z), out.bind(c)),
             std::move(chosen));
}

Expr description(Writer& out, const Variable& type, SymbolId constructor) {
  const Program& program = out.program();
  std::vector<Expr> labels;
  for (const Field& field : program[program[constructor].fields]) {
    if (field.selector) labels.push_back(out.text(program[program[field.selector].name]));
  }
  const std::string_view name = program[program[constructor].name];
  return out.call(from_data(out, "mkConstr"), out.use(type), out.text(name),
                  out.list(std::move(labels)),
                  out.use(from_data(out, is_operator(name) ? "Infix" : "Prefix")));
}

}  // namespace

std::size_t cast_arity(const Program& program, TyConId type) {
  if (program[type].parent) return 0;
  std::size_t count = 0;
  TypeId kind = program[type].kind;
  for (; const auto* arrow = program.as<TypeFun>(kind); kind = arrow->result, ++count) {
    const auto* parameter = program.as<TypeCon>(arrow->parameter);
    if (!parameter || parameter->tycon != program.wired.type_kind) return 0;
  }
  return count <= 2 ? count : 0;
}

void write_data(Writer& out) {
  write_gfoldl(out);
  write_gunfold(out);
  if (const std::size_t arity = cast_arity(out.program(), out.type()); arity > 0) {
    const Variable f = out.fresh("f");
    out.define(from_data(out, arity == 1 ? "dataCast1" : "dataCast2"), vector_of(out.bind(f)),
               out.call(from_data(out, arity == 1 ? "castUnary" : "castBinary"), out.use(f)));
  }

  const Variable x = out.fresh("x");
  Expr index =
      out.constructors().size() == 1 ? out.number(1) : out.call("+", out.tag(x), out.number(1));
  out.define(from_data(out, "toConstr"), vector_of(out.bind(x)),
             out.call(from_data(out, "indexConstr"),
                      out.call(from_data(out, "dataTypeOf"), out.use(x)), std::move(index)));

  const Variable type = out.fresh("t");
  std::vector<Expr> constructors;
  for (const SymbolId constructor : out.constructors())
    constructors.push_back(description(out, type, constructor));
  Expr whole = out.call(from_data(out, "mkDataType"), out.text(out.type_name()),
                        out.list(std::move(constructors)));
  out.define(from_data(out, "dataTypeOf"), {},
             out.call("const", out.recursive(type, std::move(whole))));
}

}  // namespace pragmasim::deriving
