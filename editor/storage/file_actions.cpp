#include "editor/storage/file_actions.h"

#include "editor/model/starter_level.h"
#include "editor/storage/level_storage.h"
#include "editor/storage/recent_files.h"
#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"

#include <QDir>
#include <QMenu>

namespace sortie {
namespace {

void addOpener(QMenu& menu, QString text, const QString& path, LevelStorage& storage) {
    menu.addAction(text.replace(u'&', QLatin1String("&&")).replace(u'\t', u' '), &storage,
                   [&storage, path] { storage.open(path); });
}

void fillRecent(QMenu& menu, LevelStorage& storage) {
    for (const QString& path : recentLevelFiles())
        addOpener(menu, QDir::toNativeSeparators(path), path, storage);
    if (menu.isEmpty())
        menu.addAction(toText(phrase("FileActions", "No Recent Files")))->setEnabled(false);
}

void fillBuiltIn(QMenu& menu, LevelStorage& storage) {
    for (const BuiltInLevel& level : builtInLevels())
        addOpener(menu, toText(level.title), level.path, storage);
}

void fillExport(QMenu& menu, LevelStorage& storage) {
    const auto add = [&](const Phrase& text, ExportFormat format) {
        menu.addAction(toText(text), &storage, [&storage, format] { storage.exporter().exportAs({format}); });
    };
    add(phrase("FileActions", "Pl&ayable Page…"), ExportFormat::Page);
    add(phrase("FileActions", "terrain.&js for the Tutorial’s Game…"), ExportFormat::Script);
    add(phrase("FileActions", "Plain &Rows…"), ExportFormat::Plain);
    add(phrase("FileActions", "&Tiled Map…"), ExportFormat::Tiled);
    add(phrase("FileActions", "&Picture…"), ExportFormat::Picture);
}

} // namespace

FileMenu::FileMenu(CommandSet& set, LevelStorage& storage, const std::function<bool()>& hasLevel)
    : menu(set.addMenu(phrase("FileActions", "&File"))) {
    const auto addList = [&](const char* name, const Phrase& title, void (*fill)(QMenu&, LevelStorage&)) {
        QAction* action =
            set.addMenu(title, menu, [&storage, fill](QMenu& list) { fill(list, storage); })->menuAction();
        action->setObjectName(name);
        return action;
    };
    startNew = set.add(menu, "new", phrase("FileActions", "&New"), {QKeySequence::New},
                       [&] { storage.startFrom(wideStarterLevel()); });
    set.add(menu, "newClassic", phrase("FileActions", "New C&lassic Level"), {}, [&] { storage.startForTutorial(); });
    open =
        set.add(menu, "open", phrase("FileActions", "&Open…"), {QKeySequence::Open}, [&] { storage.chooseAndOpen(); });
    addList("recent", phrase("FileActions", "Open &Recent"), fillRecent);
    addList("builtIn", phrase("FileActions", "Open a &Copy Of"), fillBuiltIn);
    endOfOpening = menu->addSeparator();
    save = set.add(menu, "save", phrase("FileActions", "&Save"), {QKeySequence::Save}, [&] { storage.save(); })
               .enabledIf(hasLevel);
    set.add(menu, "saveAs", phrase("FileActions", "Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
            [&] { storage.saveAs(); })
        .enabledIf(hasLevel);
    menu->addSeparator();
    exportAgain = set.add(menu, "export", phrase("FileActions", "&Export"), {Qt::CTRL | Qt::Key_E},
                          [&] { storage.exporter().exportAgain(); })
                      .enabledIf(hasLevel);
    set.adopt(addList("exportAs", phrase("FileActions", "E&xport As"), fillExport)).enabledIf(hasLevel);
    set.refresh();
}

} // namespace sortie
