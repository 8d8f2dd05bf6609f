#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <system_error>

#include "shared/support/platform/files.hpp"

namespace foothold::platform {
namespace {

std::FILE* fail_with_last_error() {
  const std::error_condition cause =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
  return nullptr;
}

std::FILE* open_stream(const std::filesystem::path& path, DWORD disposition, SECURITY_DESCRIPTOR* security) {
  SECURITY_ATTRIBUTES attributes{sizeof attributes, security, FALSE};
  // As on other systems, the file may be read, moved or deleted meanwhile.
  HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  &attributes, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return fail_with_last_error();
  const int descriptor = _open_osfhandle(reinterpret_cast<intptr_t>(file), _O_WRONLY | _O_BINARY);
  if (descriptor < 0) {
    CloseHandle(file);
    return nullptr;
  }
  std::FILE* const stream = _fdopen(descriptor, "wb");
  if (stream == nullptr) _close(descriptor);
  return stream;
}

/// Its access list has one entry, for this user, and inherits none from the folder.
std::FILE* create_private_file(const std::filesystem::path& path) {
  alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  alignas(DWORD) std::array<std::byte, sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE>
      list{};
  auto* const acl = reinterpret_cast<ACL*>(list.data());
  SECURITY_DESCRIPTOR security{};
  DWORD size = 0;
  const bool described =
      GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), DWORD{sizeof user}, &size) != 0 &&
      InitializeAcl(acl, DWORD{sizeof list}, ACL_REVISION) != 0 &&
      AddAccessAllowedAce(acl, ACL_REVISION, FILE_ALL_ACCESS,
                          reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid) != 0 &&
      InitializeSecurityDescriptor(&security, SECURITY_DESCRIPTOR_REVISION) != 0 &&
      SetSecurityDescriptorDacl(&security, TRUE, acl, FALSE) != 0 &&
      SetSecurityDescriptorControl(&security, SE_DACL_PROTECTED, SE_DACL_PROTECTED) != 0;
  return described ? open_stream(path, CREATE_NEW, &security) : fail_with_last_error();
}

}  // namespace

std::FILE* create_file(const std::filesystem::path& path, Readers readers) {
  return readers == Readers::owner_only ? create_private_file(path) : open_stream(path, CREATE_NEW, nullptr);
}

std::FILE* open_existing_file(const std::filesystem::path& path) {
  return open_stream(path, OPEN_EXISTING, nullptr);
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

bool may_write(const std::filesystem::path& path) {
  constexpr int kWrite = 2;
  std::error_code ignored;
  // A folder's read-only flag means only that Explorer has customised it.
  return std::filesystem::is_directory(path, ignored) || _waccess(path.c_str(), kWrite) == 0;
}

}  // namespace foothold::platform
