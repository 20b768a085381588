#include "core/table/table.h"

#include "core/base/error.h"
#include "core/base/fingerprint.h"
#include "core/base/wording.h"
#include "core/table/names.h"

#include <algorithm>
#include <numeric>

namespace playatlas {
namespace {

Players playersOfColumn(const Column& column) {
    constexpr std::uint32_t unseen = ~0U;
    Players players{.named = true};
    players.ofRow.reserve(column.size());
    std::vector<std::uint32_t> ofCode(column.labelCount(), unseen);
    for (const std::int32_t code : column.codes()) {
        std::uint32_t alone = unseen;
        std::uint32_t& player = code == missingCode ? alone : ofCode[code];
        player = player == unseen ? static_cast<std::uint32_t>(players.count++) : player;
        players.ofRow.push_back(player);
    }
    return players;
}

} // namespace

Table::Table(std::vector<Column> columns)
    : columns_(std::move(columns)), idColumns_(withRole(Role::Id)),
      playerColumns_(withRole(Role::Player)) {
    if (std::ranges::any_of(columns_, [&](const Column& c) { return c.size() != rowCount(); })) {
        throw std::invalid_argument("the columns of a table differ in length");
    }
}

QStringList Table::names() const {
    QStringList all;
    for (const Column& column : columns_) {
        all << column.name();
    }
    return all;
}

std::optional<std::size_t> Table::find(const QString& name) const {
    const auto exact = std::ranges::find(columns_, name, &Column::name);
    return exact != columns_.end() ? exact - columns_.begin() : findName(names(), name);
}

const Column& Table::named(const QString& name) const {
    if (const auto index = find(name)) {
        return columns_[*index];
    }
    throw Error(
        Tr::tr("There is no column %1. The table has %2.").arg(quoted(name), quotedList(names())));
}

ColumnWords Table::wordsFor(const QString& name) const {
    const auto index = find(name);
    if (index) {
        return columns_[*index].words();
    }
    // Analyses are given this column beside the table's own.
    return {name == "player type" ? Tr::tr("player type") : name};
}

std::vector<std::size_t> Table::withRole(Role role) const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        if (columns_[index].role() == role) {
            indices.push_back(index);
        }
    }
    return indices;
}

QString Table::joinedCells(const std::vector<std::size_t>& indices, std::size_t row) const {
    QStringList cells;
    for (const std::size_t index : indices) {
        cells << columns_[index].text(row);
    }
    return cells.join(u'-');
}

QString Table::episodeId(std::size_t row) const {
    return idColumns_.empty() ? QString::number(row + 1) : joinedCells(idColumns_, row);
}

QString Table::playerName(std::size_t row) const {
    const QString name = joinedCells(playerColumns_, row);
    return name.isEmpty() ? episodeId(row) : name;
}

Players Table::players() const {
    Players players{std::vector<std::uint32_t>(rowCount()), rowCount(), !playerColumns_.empty()};
    if (!players.named) {
        std::ranges::iota(players.ofRow, 0U);
        return players;
    }
    if (playerColumns_.size() == 1) {
        return playersOfColumn(columns_[playerColumns_.front()]);
    }
    LabelIndex known;
    std::vector<std::int32_t> key;
    for (std::size_t row = 0; row < rowCount(); ++row) {
        key.clear();
        for (const std::size_t index : playerColumns_) {
            key.push_back(columns_[index].codes()[row]);
        }
        if (std::ranges::max(key) == missingCode) {
            key.push_back(static_cast<std::int32_t>(row));
        }
        players.ofRow[row] =
            known.add({reinterpret_cast<const char*>(key.data()), std::span(key).size_bytes()});
    }
    players.count = known.labels().size();
    return players;
}

Table Table::appended(Column column) const {
    std::vector<Column> columns = columns_;
    columns.push_back(std::move(column));
    return Table(std::move(columns));
}

Table Table::replaced(std::size_t index, Column column) const {
    std::vector<Column> columns = columns_;
    columns.at(index) = std::move(column);
    return Table(std::move(columns));
}

Table Table::withRows(std::span<const std::uint32_t> rows) const {
    std::vector<Column> columns;
    columns.reserve(columns_.size());
    for (const Column& column : columns_) {
        columns.push_back(column.withRows(rows));
    }
    return Table(std::move(columns));
}

std::uint64_t Table::fingerprint(const std::function<bool(const Column&)>& counts) const {
    Fingerprint print;
    print.add(static_cast<std::uint64_t>(rowCount()));
    for (const Column& column : columns_) {
        if (counts(column)) {
            print.add(column.fingerprint());
        }
    }
    return print.value();
}

} // namespace playatlas
