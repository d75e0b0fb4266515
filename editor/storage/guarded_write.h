#pragma once

#include "editor/storage/file_prompts.h"
#include "editor/storage/file_work.h"

namespace sortie {

struct WriteOutcome {
    std::optional<Replacement> written;
    QByteArray fingerprint;
    bool wantsAnotherName = false;
};

/// Writes a level in the background, and asks first if that would destroy anything else. Throws FileError.
WriteOutcome writeAsking(const FilePrompts& prompts, FileWork& work, const QString& label, const QString& path,
                         ExportFormat format, const Level& level, ExportOptions options);

} // namespace sortie
