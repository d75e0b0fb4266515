#include "editor/storage/storage_user.h"

#include "editor/storage/level_origin.h"

#include <QFileInfo>

namespace sortie {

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
            const Answer keep = ask(
                tr("Writing over “%1” would lose:").arg(QFileInfo(path).fileName()), "• " + refusal.lost.join("\n• "),
                {{Answer::Yes, refusal.needsEncoding ? tr("Choose &Encoding…") : tr("Another &Name…")},
                 {Answer::No, tr("&Overwrite")},
                 {Answer::Cancel}});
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
