#include "editor/storage/storage_user.h"

#include "editor/storage/level_origin.h"
#include "game/files/set_aside.h"

#include <QDateTime>
#include <QFileInfo>

namespace sortie {

bool StorageUser::savesOrDiscards(const QString& name, const std::function<bool()>& save) {
    const Answer answer = ask(tr("Save the changes to “%1”?").arg(name), tr("If you discard them, they are lost."),
                              {{Answer::Yes}, {Answer::No, tr("&Discard")}, {Answer::Cancel}});
    return answer == Answer::No || (answer == Answer::Yes && save());
}

StorageUser::Answer StorageUser::askToKeep(const QString& path, const WouldLose& refusal) {
    return ask(tr("Writing over “%1” would lose:").arg(QFileInfo(path).fileName()), "• " + refusal.lost.join("\n• "),
               {{Answer::Yes, refusal.needsEncoding ? tr("Choose &Encoding…") : tr("Another &Name…")},
                {Answer::No, tr("&Overwrite")},
                {Answer::Cancel}});
}

bool StorageUser::wantsRestored(const QString& name, const QString& copy) {
    const Answer answer =
        ask(tr("Restore the unsaved work on “%1”?").arg(name),
            tr("Sortie ended before it was saved. The last change is from %1. No file changes until you save.")
                .arg(QFileInfo(copy).lastModified().toString("yyyy-MM-dd HH:mm")),
            {{Answer::Yes, tr("&Restore")}, {Answer::No, tr("&Discard")}, {Answer::Cancel, tr("&Later")}});
    if (answer == Answer::No)
        QFile::remove(copy);
    return answer == Answer::Yes;
}

void StorageUser::setAsideRecoveryCopy(const QString& copy, const FileError& error) {
    setAside(copy);
    showError(tr("A recovery copy is damaged. It is set aside, with “.damaged” after its name."), error.message());
}

bool StorageUser::allowsOverwritingChanged(const QString& path) {
    return ask(tr("Another program has changed “%1”.").arg(QFileInfo(path).fileName()),
               tr("Writing over it discards those changes."),
               {{Answer::Cancel}, {Answer::Yes, tr("&Overwrite")}}) == Answer::Yes;
}

StorageUser::Written StorageUser::write(const QString& label, const QString& failure, const QString& path,
                                        ExportFormat format, const Level& level, ExportOptions options) {
    for (Written written;;) {
        try {
            waitFor(label, [&](const Progress& progress) {
                options.progress = progress;
                written.content = exportLevel(path, format, level, options);
                written.fingerprint = fingerprintOf(written.content.value_or(Replacement()).bytes);
            });
            return written;
        } catch (const WouldLose& refusal) {
            const Answer keep = askToKeep(path, refusal);
            if (keep == Answer::No)
                options.force = true;
            else if (keep == Answer::Cancel || !refusal.needsEncoding)
                return {.wantsAnotherName = keep == Answer::Yes};
            else if (options.encoding = chooseEncoding(path); options.encoding.isEmpty())
                return {};
        } catch (const FileError& error) {
            showError(failure, error.message());
            return {};
        }
    }
}

} // namespace sortie
