#include "shared/replay/folder.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <system_error>

#include "foothold/error.hpp"
#include "shared/support/platform/files.hpp"

namespace foothold::replay {
namespace {

namespace fs = std::filesystem;
using std::chrono::steady_clock;

constexpr const char* kExtension = ".replay";
constexpr std::size_t kMaxLabelBytes = 96;
// What a file takes beyond its size, so that the cap holds against many tiny ones too.
constexpr std::uint64_t kFileOverhead = 4'096;
constexpr auto kMeasureInterval = std::chrono::seconds(10);

std::string harmless(std::string_view label) {
  std::string name(label.substr(0, kMaxLabelBytes));
  for (char& c : name) {
    if (!((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-')) c = '_';
  }
  return name;
}

/// Such as 20310704-153000, in UTC.
std::string time_stamp() {
  using namespace std::chrono;
  const auto now = floor<seconds>(system_clock::now());
  const year_month_day date(floor<days>(now));
  const hh_mm_ss time(now - floor<days>(now));
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%04d%02u%02u-%02d%02d%02d", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                static_cast<int>(time.hours().count()), static_cast<int>(time.minutes().count()),
                static_cast<int>(time.seconds().count()));
  return text.data();
}

[[noreturn]] void fail(int error) { throw std::runtime_error(std::generic_category().message(error)); }

void finish(std::FILE* file, Bytes bytes) {
  const bool written =
      std::fseek(file, 0, SEEK_END) == 0 && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  const int error = errno;
  if (std::fclose(file) != 0) fail(errno);
  if (!written) fail(error);
}

}  // namespace

Folder::Folder(const std::string& path, std::uint64_t max_bytes)
    : path_(std::u8string(path.begin(), path.end())), max_bytes_(max_bytes) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (!error && !platform::may_write(path_)) error.assign(errno, std::generic_category());
  if (error) throw InputError({}, "cannot record to this folder: " + error.message(), path);
  measure();
}

void Folder::measure() {
  measured_ = steady_clock::now();
  used_ = 0;
  std::error_code error;
  for (fs::directory_iterator next(path_, error); !error && next != fs::directory_iterator();
       next.increment(error)) {
    std::error_code gone;
    const std::uintmax_t size = next->file_size(gone);
    if (!gone && next->path().extension() == kExtension) used_ += size + kFileOverhead;
  }
}

void Folder::spend(std::uint64_t bytes) {
  // Somebody may have made room since.
  if (used_ + bytes > max_bytes_ && steady_clock::now() - measured_ > kMeasureInterval) measure();
  if (used_ + bytes > max_bytes_)
    throw std::runtime_error("the folder has reached its cap of " + std::to_string(max_bytes_) + " bytes");
  used_ += bytes;
}

fs::path Folder::create(std::string_view label, Bytes start) {
  spend(kFileOverhead + start.size());
  for (;;) {
    fs::path name =
        path_ / (time_stamp() + "-" + std::to_string(++files_made_) + "-" + harmless(label) + kExtension);
    std::FILE* file = platform::create_file(name);
    if (file == nullptr && errno == EEXIST) continue;
    if (file == nullptr) fail(errno);
    finish(file, start);
    return name;
  }
}

void Folder::append(const fs::path& file, Bytes bytes) {
  spend(bytes.size());
  // A deleted file must not be made again, without its start.
  std::FILE* opened = platform::open_existing_file(file);
  if (opened == nullptr) fail(errno);
  finish(opened, bytes);
}

}  // namespace foothold::replay
