#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace foothold::tools {

/// Makes or replaces a file, all at once: if anything fails, what was there is left as it was.
/// "-" stands for standard output. Throws `InputError` when the file cannot be made, or is `source` itself.
void write_output(const std::string& name, const std::string& source,
                  const std::function<void(std::ostream&)>& write);

}  // namespace foothold::tools
