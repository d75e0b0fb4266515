#include "editor/check/chosen_stage.h"

#include <algorithm>
#include <utility>

namespace sortie {

ChosenStage::ChosenStage(const Document& document, const CheckRunner& runner) : m_document(document), m_runner(runner) {
    connect(&runner, &CheckRunner::changed, this, [this] {
        followView();
        update();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_choice.reset();
        m_log.reset();
        update();
    });
}

int ChosenStage::marker() const {
    const flight::CheckReport& all = m_runner.report();
    if (all.stretches.empty() || (m_choice && all.stretch(*m_choice) != nullptr) || (m_choice && m_runner.isBusy()))
        return m_choice.value_or(1);
    for (const flight::Verdict worst : {flight::Verdict::Impossible, flight::Verdict::Undecided})
        if (const auto found = std::ranges::find(all.stretches, worst, &flight::StageReport::verdict);
            found != all.stretches.end())
            return found->marker;
    return m_runner.isBusy() ? 1 : all.stretches.front().marker;
}

const flight::StageReport* ChosenStage::report() const {
    const flight::StageReport* stretch = m_runner.report().stretch(marker());
    const flight::StageReport* stage = m_runner.stage(marker());
    return stage == nullptr || (stretch != nullptr && stretch->verdict != flight::Verdict::Clearable) ? stretch : stage;
}

void ChosenStage::choose(int marker) {
    m_choice = marker;
    m_view.reset();
    update();
}

void ChosenStage::setView(int first, int last) {
    m_view = {first, last};
    if (followView())
        update();
}

bool ChosenStage::followView() {
    const flight::StageReport* shown = report();
    if (!m_view || shown == nullptr)
        return false;
    const auto [first, last] = *m_view;
    if (shown->start.column <= last && (!shown->obstacle || shown->obstacle->place.column >= first))
        return false;
    const flight::StageReport* here = nullptr;
    for (const flight::StageReport& each : m_runner.report().stretches)
        if (each.start.column <= (first + last) / 2 && (here == nullptr || each.start.column > here->start.column))
            here = &each;
    if (here == nullptr || here->marker == shown->marker)
        return false;
    m_choice = here->marker;
    return true;
}

std::shared_ptr<const Replay> ChosenStage::replay() const {
    for (const flight::StageReport* each : {m_runner.stage(marker()), m_runner.report().stretch(marker())})
        if (each != nullptr && each->bestFlight)
            return each->bestFlight;
    return nullptr;
}

void ChosenStage::update() {
    const int columnsBefore = std::exchange(m_columns, m_document.level().columns());
    const bool flightChanged = std::exchange(m_logged, replay()) != replay();
    if (columnsBefore != m_columns || (report() != nullptr && (flightChanged || !m_logged)))
        m_log.reset();

    if (!m_logged) {
        m_work.cancel();
    } else if (flightChanged) {
        m_work.start([this, flown = m_logged](flight::Cancel cancel, const auto& reply) {
            reply([this, log = std::make_shared<const flight::FlightLog>(flight::logFlight(*flown, cancel))] {
                m_log = log;
                emit changed();
            });
        });
    }
    emit changed();
}

} // namespace sortie
