#include "editor/storage/guarded_write.h"

#include "editor/storage/level_origin.h"

namespace sortie {

WriteOutcome writeAsking(const FilePrompts& prompts, FileWork& work, const QString& label, const QString& path,
                         ExportFormat format, const Level& level, ExportOptions options) {
    for (WriteOutcome outcome;;) {
        try {
            work.run(label, [&](const Progress& progress) {
                options.progress = progress;
                outcome.written = exportLevel(path, format, level, options);
                outcome.fingerprint = fingerprintOf(outcome.written.value_or(Replacement()).bytes);
            });
            return outcome;
        } catch (const WouldLose& refusal) {
            const FilePrompts::Answer keep = prompts.askToKeep(refusal);
            options.force = keep == FilePrompts::Answer::No;
            if (options.force)
                continue;
            if (keep == FilePrompts::Answer::Cancel || !refusal.needsEncoding)
                return {.wantsAnotherName = keep == FilePrompts::Answer::Yes};
            options.encoding = prompts.chooseEncoding(refusal.path);
            if (options.encoding.isEmpty())
                return {};
        }
    }
}

} // namespace sortie
