#pragma once

#include "game/files/level_file.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace sortie::fuzz {

inline QByteArray toBytes(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// Only the first reading of an input may be refused; a FileError after that is a finding.
template <typename Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const FileError& error) {
        if (error.message().isEmpty())
            qFatal("a refusal gives no cause");
        return std::nullopt;
    }
}

/// Writes the file in a text form and returns what reads back, which must be the same level.
inline LevelFile rewritten(const LevelFile& file, LevelForm form) {
    const QByteArray bytes = levelFileToBytes(file.level, file.kept, form);
    LevelFile again = levelFileFromBytes(bytes, {});
    if (again.level != file.level || again.form != form)
        qFatal("the level reads back changed from:\n%s", bytes.constData());
    // A kept comment that looks like a mistyped setting keeps its note too.
    const auto isOnRows = [](const Phrase& note) { return std::string_view(note.context) == "RowBlock"; };
    if (form == LevelForm::Plain && std::ranges::any_of(again.notes, isOnRows))
        qFatal("the rows are written so as to leave doubt:\n%s", bytes.constData());
    return again;
}

} // namespace sortie::fuzz
