#include "editor/check/chosen_stage.h"

#include <algorithm>
#include <utility>

namespace sortie {

ChosenStage::ChosenStage(const Document& document, const CheckRunner& runner) : m_document(document), m_runner(runner) {
    connect(&runner, &CheckRunner::changed, this, &ChosenStage::update);
    connect(&document, &Document::replaced, this, [this] {
        m_choice.reset();
        m_log.reset();
        update();
    });
}

int ChosenStage::marker() const {
    const flight::CheckReport& all = m_runner.report();
    if (all.stages.empty() || (m_choice && m_runner.stage(*m_choice) != nullptr))
        return m_choice.value_or(1);
    return std::ranges::find(all.stages, all.verdict(), &flight::StageReport::verdict)->marker;
}

void ChosenStage::choose(int marker) {
    m_choice = marker;
    update();
}

std::shared_ptr<const Replay> ChosenStage::replay() const {
    const flight::StageReport* stage = report();
    return stage != nullptr ? stage->replay : nullptr;
}

void ChosenStage::update() {
    const int columnsBefore = std::exchange(m_columns, m_document.level().columns());
    const bool flightChanged = std::exchange(m_logged, replay()) != replay();
    if (columnsBefore != m_columns || (report() != nullptr && (flightChanged || !m_logged)))
        m_log.reset();

    if (!m_logged) {
        m_work.cancel();
    } else if (flightChanged) {
        m_work.start([this, flown = m_logged](flight::Cancel, const auto& reply) {
            reply([this, log = std::make_shared<const flight::FlightLog>(flight::logFlight(*flown))] {
                m_log = log;
                emit changed();
            });
        });
    }
    emit changed();
}

} // namespace sortie
