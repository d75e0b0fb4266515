#pragma once

#include "editor/model/document.h"
#include "editor/storage/level_origin.h"
#include "editor/storage/storage_user.h"

namespace sortie {

/// Writes copies of the open level for other programs, and remembers the last one to repeat it.
class LevelExporter : public QObject {
    Q_OBJECT

public:
    LevelExporter(const Document& document, const LevelOrigin& origin, StorageUser& user)
        : m_document(document), m_origin(origin), m_user(user) {}

    /// Asks for a file of one of these formats.
    void exportAs(const QList<ExportFormat>& formats);
    /// Repeats the last export, or asks if there was none.
    void exportAgain();
    /// For when another level is opened, which must not go to the last one's file.
    void forget();

signals:
    void notice(const QString& text);

private:
    struct Target {
        QString path;
        double scale = 1;
        QString encoding;
        QByteArray fingerprint;
        std::shared_ptr<const Level> level; ///< As it was written.
    };

    static bool isChanged(const Target& target);
    void write(Target target);

    const Document& m_document;
    const LevelOrigin& m_origin;
    StorageUser& m_user;
    std::optional<Target> m_last;
};

} // namespace sortie
