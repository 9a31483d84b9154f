// What the standard library lacks for files and terminals. posix/ and windows/ each define all of it.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace arbiter {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

// What makes a file a program on Windows.
inline constexpr std::array<std::string_view, 4> program_extensions{".exe", ".com", ".bat", ".cmd"};

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

// Makes the three streams pass bytes unchanged, and a terminal show UTF-8 and colours. Only Windows needs telling.
void prepare_standard_streams();

bool is_terminal(int descriptor);
// 0 if it is not known.
std::size_t terminal_columns(int descriptor);

// The file of this very program, which `argv[0]` need not name. Nothing on a POSIX system without Linux's /proc.
std::optional<std::filesystem::path> running_program();

// Where one of the following fails, it gives -1, false or nothing, and sets errno.

int create_new_file(const std::filesystem::path& file);
int open_to_append(const std::filesystem::path& file);
void close_descriptor(int descriptor);

// Both wait, even on a descriptor that does not block. Reading also gives nothing once the other side has gone.
std::string_view read_some(int descriptor, std::span<char> buffer);
bool write_all(int descriptor, std::string_view bytes);
bool flush_to_disk(int descriptor);

bool may_write(const std::filesystem::path& file);
bool may_execute(const std::filesystem::path& file);
bool is_open_as(const std::filesystem::path& file, int descriptor);
bool is_null_device(const std::filesystem::path& file);

}  // namespace arbiter
