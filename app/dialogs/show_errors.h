#pragma once

#include "editor/storage/file_prompts.h"
#include "game/files/file_error.h"

namespace sortie {

/// Calls `work`. If a file fails it, says what did not happen and why, and returns false.
template <typename Work>
bool showingErrors(QWidget* parent, const QString& consequence, const Work& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        FilePrompts(parent).showError(consequence, error.message());
        return false;
    }
}

} // namespace sortie
