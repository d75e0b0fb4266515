#pragma once
#include <QStringList>
// Stands in until editor/storage and editor/view are wired in.
namespace sortie {
struct LevelStorage {
    static QStringList recentFiles() { return {}; }
    void open(const QString&, const QString& = {}) {}
    void offerRecovery() {}
};
class Editor {};
} // namespace sortie
