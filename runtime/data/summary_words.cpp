#include "runtime/data/summary_words.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <ranges>
#include <string>
#include <unordered_map>

#include "support/unicode.h"

namespace qsc::data {
namespace {

constexpr std::string_view totalWords =
    "total totals totale totali totales totaux totais totaal totalt totalen subtotal subtotals subtotale subtotaal "
    "grandtotal eindtotaal gesamt insgesamt gesamtsumme gesamtergebnis zwischensumme teilergebnis ergebnis razem "
    "ogółem łącznie celkem celkom spolu összesen összeg végösszeg yhteensä ialt kokku kopā viso ukupno skupaj toplam "
    "jumlah tổng итог итоги итого всего всього усього разом підсумок общо укупно σύνολο المجموع الإجمالي סהכ कुल "
    "รวม 合计 合計 总计 總計 総計 小计 小計 总和 總和 汇总 합계 총계 소계";
constexpr std::string_view sumOrAverageWords =
    "sum sums summe summa suma somma somme soma som součet сумма сума σ average averages avg mean means mittelwert "
    "mittel durchschnitt schnitt moyenne promedio média gemiddelde gemiddeld medel medelvärde genomsnitt gennemsnit "
    "gjennomsnitt keskiarvo średnia średnio průměr priemer átlag ortalama prosjek prosek среднее средняя средний "
    "среднем срзнач середнє средно μέσος المتوسط ממוצע औसत 平均 平均值 平均値 均值 평균";
constexpr std::string_view leastWords = "min minimum minimo mínimo мин минимум 最小 最小值";
constexpr std::string_view greatestWords = "max maximum massimo máximo макс максимум 最大 最大值";
constexpr std::string_view otherWords =
    "media medie ø all overall summary result results count anzahl nombre количество median mediana médiane медиана "
    "sd std stdev stddev deviation standardabweichung écart отклонение variance varianz дисперсия";
/// They change nothing beside one of the others.
constexpr std::string_view fillerWords =
    "grand sub sous general général generale geral genel gran i iš в общий общая общее загальний końcowa rata cộng "
    "όρος standard dev type стандартное значение value";

bool isAsciiLetter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// Takes one more letter into a word's hash, whatever its case.
std::uint16_t hashed(std::uint16_t hash, char letter) {
  return static_cast<std::uint16_t>(hash * 31 + (letter | 0x20));
}

struct Vocabulary {
  Vocabulary() {
    add(totalWords, SummaryLabel::Kind::Total);
    add(sumOrAverageWords, SummaryLabel::Kind::SumOrAverage);
    add(leastWords, SummaryLabel::Kind::Least);
    add(greatestWords, SummaryLabel::Kind::Greatest);
    add(otherWords, SummaryLabel::Kind::Other);
    add(fillerWords, std::nullopt);
  }

  void add(std::string_view list, std::optional<SummaryLabel::Kind> kind) {
    for (const auto word : std::views::split(list, ' ')) {
      std::optional<SummaryLabel> label;
      if (kind) label = {.word = words.size(), .kind = *kind};
      words.emplace(unicode::upperCase(std::string_view(word.begin(), word.end())), label);
      if (kind) hashes.set(std::accumulate(word.begin(), word.end(), std::uint16_t{0}, hashed));
    }
  }

  /// Rules out most cells of a long log, with no copy and no search.
  [[nodiscard]] bool mayBeIn(std::string_view cell) const {
    std::uint16_t hash = 0;
    for (const char byte : cell) {
      const bool isLetter = isAsciiLetter(byte);
      if ((byte & 0x80) != 0 || (!isLetter && hashes[hash])) return true;
      hash = isLetter ? hashed(hash, byte) : 0;
    }
    return hashes[hash];
  }

  std::unordered_map<std::string, std::optional<SummaryLabel>> words;
  std::bitset<1 << 16> hashes;
};

/// In upper case, and empty at the end. A quote may stand within a word, as in Hebrew's abbreviations.
std::string nextWord(std::string_view text, std::size_t& at) {
  std::string word;
  while (at < text.size()) {
    if (const char byte = text[at]; isAsciiLetter(byte)) {
      word += static_cast<char>(byte & ~0x20);
      ++at;
    } else if (const char32_t character = unicode::next(text, at); unicode::isLetter(character)) {
      unicode::append(word, unicode::upperCase(character));
    } else if (!word.empty() && character != U'"' && character != U'״') {
      break;
    }
  }
  return word;
}

}  // namespace

std::optional<SummaryLabel> summaryLabelIn(std::string_view cell) {
  constexpr std::size_t longestLabel = 80;
  const auto isDigitAt = [&](std::size_t at) { return cell[at] >= '0' && cell[at] <= '9'; };
  if (cell.empty() || cell.size() > longestLabel || (isDigitAt(0) && isDigitAt(cell.size() - 1))) return std::nullopt;

  static const Vocabulary vocabulary;
  if (!vocabulary.mayBeIn(cell)) return std::nullopt;
  std::optional<SummaryLabel> best;
  bool alone = std::ranges::none_of(std::views::iota(std::size_t{0}, cell.size()), isDigitAt);
  std::size_t at = 0;
  for (std::string word = nextWord(cell, at); !word.empty(); word = nextWord(cell, at)) {
    const auto known = vocabulary.words.find(word);
    if (known == vocabulary.words.end()) {
      alone = false;
    } else if (known->second && (!best || known->second->kind < best->kind)) {
      best = known->second;
    }
  }
  if (best) best->alone = alone;
  return best;
}

}  // namespace qsc::data
