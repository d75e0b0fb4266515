#pragma once

#include "game/files/export/course_picture.h"

#include <QCoreApplication>
#include <QString>

class QWidget;

namespace sortie {

/// Runs file work on another thread and waits for it. The window keeps painting but takes no input;
/// work that lasts gets a progress dialog with Cancel.
class FileWork {
    Q_DECLARE_TR_FUNCTIONS(FileWork)

public:
    explicit FileWork(QWidget* dialogParent) : m_dialogParent(dialogParent) {}

    /// False if cancelled. Throws whatever `work` throws.
    bool run(const QString& label, const std::function<void(const Progress&)>& work);
    /// The same for reading, which tells no progress.
    bool open(const std::function<void()>& read);
    bool isRunning() const { return m_running; }

private:
    QWidget* m_dialogParent;
    bool m_running = false;
};

} // namespace sortie
