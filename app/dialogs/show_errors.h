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

/// The same, with `read` on another thread so that the window goes on painting. False too if the user cancels.
inline bool readingFiles(QWidget* parent, const QString& consequence, const std::function<void()>& read) {
    bool finished = false;
    return showingErrors(parent, consequence, [&] { finished = FileWork(parent).open(read); }) && finished;
}

} // namespace sortie
