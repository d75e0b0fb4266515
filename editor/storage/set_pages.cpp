#include "editor/storage/set_pages.h"

#include "editor/storage/recent_files.h"
#include "game/files/file_path.h"

#include <QDir>

namespace sortie {
namespace {

struct SetPages {
    Q_DECLARE_TR_FUNCTIONS(SetPages)
};

} // namespace

QString exportSetAsking(StorageUser& user, const LevelSet& set, const QString& setPath,
                        const std::function<Level(const QString&)>& read) {
    using Answer = StorageUser::Answer;
    const QString stem = setPath.isEmpty() ? fileStemOf(set.name, "set") : QFileInfo(setPath).completeBaseName();
    QString path;
    for (Answer keep = Answer::Yes; keep != Answer::Cancel;) {
        if (keep == Answer::Yes)
            path = user.choosePathToWrite(SetPages::tr("Export the Set"),
                                          QDir(workingFolder(setPath)).filePath(stem + ".html"), {ExportFormat::Page});
        try {
            const bool written = !path.isEmpty() && user.waitFor(SetPages::tr("Exporting…"), [&](const Progress&) {
                exportPage(path, pageOfSet(set, setPath, read), {}, keep == Answer::No);
            });
            return written ? path : QString();
        } catch (const WouldLose& refusal) {
            keep = user.askToKeep(path, refusal);
        } catch (const FileError& error) {
            user.showError(SetPages::tr("The set was not exported."), error.message());
            keep = Answer::Cancel;
        }
    }
    return {};
}

QString unpackAsking(StorageUser& user, const PageLevels& content, const QString& pagePath) {
    using Answer = StorageUser::Answer;
    const QString stem = pathBeside(pagePath, QFileInfo(pagePath).completeBaseName());
    QString path = stem + ".sortie";
    for (int number = 2; fileExists(path); ++number)
        path = stem + '-' + QString::number(number) + ".sortie";
    if (user.ask(SetPages::tr("This page holds a set of levels."),
                 SetPages::tr("To open it, Sortie writes “%1” and a folder of its levels beside the page.")
                     .arg(QFileInfo(path).fileName()),
                 {{Answer::Yes, SetPages::tr("&Unpack")}, {Answer::Cancel}}) != Answer::Yes)
        return {};
    try {
        return user.waitFor(SetPages::tr("Unpacking…"), [&](const Progress&) { unpackPage(content, path, false); })
                   ? path
                   : QString();
    } catch (const FileError& error) {
        user.showError(SetPages::tr("The set was not unpacked."), error.message());
        return {};
    }
}

} // namespace sortie
