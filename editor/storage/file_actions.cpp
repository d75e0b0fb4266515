#include "editor/storage/file_actions.h"

#include "editor/model/starter_level.h"
#include "editor/storage/level_storage.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"

#include <QAction>
#include <QDir>
#include <QMenu>

namespace sortie {
namespace {

class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    explicit FileActions(LevelStorage& storage) : m_storage(&storage) {}

    QList<QAction*> make() const {
        LevelStorage* storage = m_storage;
        return {
            action("new", QT_TR_NOOP("&New"), QKeySequence::New, [storage] { storage->startFrom(starterLevel()); }),
            action("open", QT_TR_NOOP("&Open…"), QKeySequence::Open, [storage] { storage->chooseAndOpen(); }),
            menu("recent", QT_TR_NOOP("Open &Recent"), fillRecent),
            menu("builtIn", QT_TR_NOOP("Open a &Copy Of"), fillBuiltIn),
            action("recover", QT_TR_NOOP("Reco&ver Unsaved Work"), {}, [storage] { storage->recoverOnRequest(); }),
            separator(),
            action("save", QT_TR_NOOP("&Save"), QKeySequence::Save, [storage] { storage->save(); }),
            action("saveAs", QT_TR_NOOP("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   [storage] { storage->saveAs(); }),
            separator(),
            action("export", QT_TR_NOOP("&Export"), Qt::CTRL | Qt::Key_E,
                   [storage] { storage->exporter().exportAgain(); }),
            menu("exportAs", QT_TR_NOOP("E&xport As"), fillExport),
        };
    }

private:
    static QAction* named(QAction* action, const char* name, const char* text) {
        action->setObjectName(name);
        keepTranslated(action, [action, text] { setActionText(*action, tr(text)); });
        return action;
    }

    template <typename Run>
    QAction* action(const char* name, const char* text, const QKeySequence& shortcut, Run run) const {
        auto* action = new QAction(m_storage);
        action->setShortcut(shortcut);
        QObject::connect(action, &QAction::triggered, m_storage, run);
        return named(action, name, text);
    }

    QAction* separator() const {
        auto* action = new QAction(m_storage);
        action->setSeparator(true);
        return action;
    }

    /// Filled each time that it opens.
    QAction* menu(const char* name, const char* text, void (*fill)(QMenu&, LevelStorage*)) const {
        auto* menu = new QMenu;
        QObject::connect(m_storage, &QObject::destroyed, [menu] { delete menu; });
        QObject::connect(menu, &QMenu::aboutToShow, m_storage, [menu, fill, storage = m_storage] {
            menu->clear();
            fill(*menu, storage);
        });
        return named(menu->menuAction(), name, text);
    }

    static void addOpener(QMenu& menu, QString text, const QString& path, LevelStorage* storage) {
        menu.addAction(text.replace(u'&', QLatin1String("&&")).replace(u'\t', u' '), storage,
                       [storage, path] { storage->open(path); });
    }

    static void fillRecent(QMenu& menu, LevelStorage* storage) {
        for (const QString& path : LevelStorage::recentFiles())
            addOpener(menu, QDir::toNativeSeparators(path), path, storage);
        if (menu.isEmpty())
            menu.addAction(tr("No Recent Files"))->setEnabled(false);
    }

    static void fillBuiltIn(QMenu& menu, LevelStorage* storage) {
        for (const BuiltInLevel& level : builtInLevels())
            addOpener(menu, toText(level.title), level.path, storage);
    }

    static void fillExport(QMenu& menu, LevelStorage* storage) {
        const auto add = [&](const QString& text, ExportFormat format) {
            menu.addAction(text, storage, [storage, format] { storage->exporter().exportAs({format}); });
        };
        add(tr("terrain.&js for the Tutorial’s Game…"), ExportFormat::Script);
        add(tr("Plain &Rows…"), ExportFormat::Plain);
        add(tr("&Tiled Map…"), ExportFormat::Tiled);
        add(tr("&Picture…"), ExportFormat::Picture);
    }

    LevelStorage* m_storage;
};

} // namespace

QList<QAction*> makeFileActions(LevelStorage& storage) {
    return FileActions(storage).make();
}

} // namespace sortie
