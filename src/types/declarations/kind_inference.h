#pragma once

#include <map>

#include "types/declarations/headers.h"

namespace pragmasim::types {

using Headers = std::map<TyConId, Header>;

/// Reads declarations that mention each other a first time, only to infer their kinds. Gives the
/// closed headers of all but the data instances, which need the kinds of the others.
Headers infer_kinds(Context& context, const syntax::BindingGroup& group);

}  // namespace pragmasim::types
