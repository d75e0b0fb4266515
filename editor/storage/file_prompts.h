#pragma once

#include "editor/storage/storage_user.h"
#include "editor/view/file_work.h"

namespace sortie {

/// Asks in dialogs, which show names and paths as plain text.
class FilePrompts : public StorageUser {
    Q_DECLARE_TR_FUNCTIONS(FilePrompts)

public:
    explicit FilePrompts(QWidget* parent) : m_parent(parent), m_work(parent) {}

    Answer ask(const QString& heading, const QString& details, const QList<Choice>& choices) override;
    void showError(const QString& heading, const QString& details) override;
    QString choosePathToOpen(const QString& folder) override;
    QString choosePathToWrite(const QString& title, const QString& suggestion,
                              const QList<ExportFormat>& formats) override;
    QString chooseEncoding(const QString& cause) override;
    std::optional<double> choosePictureScale(const Level& level) override;
    bool waitFor(const QString& label, const Work& work) override { return m_work.run(label, work); }
    bool isWaiting() const override { return m_work.isRunning(); }
    bool isOccupied() const override;

private:
    QWidget* m_parent;
    FileWork m_work;
};

} // namespace sortie
