#include "sayso/evaluation/report.hpp"

#include <map>

#include "evaluation/format.hpp"
#include "evaluation/plots.hpp"
#include "sayso/error.hpp"
#include "sayso/evaluation/f_test.hpp"

namespace sayso {
namespace {

using namespace evaluation;
using Systems = std::vector<EvaluatedSystem>;

constexpr std::size_t clients_listed = 10, clients_shown = 3, clients_plotted = 30;

constexpr const char* page_head = R"html(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Speaker verification report</title>
<style>
:root{color-scheme:light dark;--ink:#1c2128;--soft:#59636e;--rule:#dde2e7;--paper:#fff;
--target:#0072b2;--impostor:#d55e00}
@media screen and (prefers-color-scheme:dark){:root{--ink:#e6e9ed;--soft:#9aa4af;--rule:#333b44;
--paper:#14181d;--target:#56b4e9;--impostor:#f0883e}}
body{font:15px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);
max-width:1120px;margin:0 auto;padding:16px 20px 48px}
h2{margin:1.8em 0 .3em;font-size:1.25em}h3{margin:1.2em 0 .2em;font-size:1em}
h3,li,figcaption{overflow-wrap:anywhere}
p,.notes{color:var(--soft);max-width:52em;margin:.4em 0 .8em}
.scroll{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:5px 12px;text-align:right;vertical-align:top;border-bottom:1px solid var(--rule)}
th{font-size:.9em;vertical-align:bottom}td{white-space:nowrap}
tr>:first-child{text-align:left;padding-left:0;white-space:normal;overflow-wrap:anywhere;
min-width:8em}
small{display:block;color:var(--soft);font-size:.8em}summary{cursor:pointer;margin-top:1em}
figure{margin:0;break-inside:avoid}figure>svg{display:block;width:100%}figcaption{font-size:.9em}
.plots{display:grid;gap:12px;grid-template-columns:repeat(auto-fill,minmax(300px,1fr))}
.plots.small{grid-template-columns:repeat(auto-fill,minmax(205px,1fr))}
.det{display:flex;flex-wrap:wrap;gap:8px 24px}.det figure{flex:0 1 640px}
.det ul{list-style:none;padding:0;margin:4px 0;flex:1 1 200px}
.key{width:26px;height:10px;margin-right:6px}
text{font-size:12px;fill:var(--soft)}polyline,.key path{fill:none;stroke-width:2}
.grid{stroke:var(--rule)}.frame{fill:none;stroke:var(--soft)}
.guide{stroke:var(--soft);stroke-width:1;stroke-dasharray:4 3}
.system,.target,.impostor{stroke:currentColor;stroke-linejoin:round}circle{fill:currentColor}
.target{color:var(--target)}.impostor{color:var(--impostor)}
.area{fill:currentColor;fill-opacity:.22;stroke-width:1.2}
.s0{color:#0072b2}.s1{color:#d55e00}.s2{color:#009e73}.s3{color:#cc79a7}.s4{color:#e69f00}
.s5{color:#56b4e9}.s6{color:var(--ink)}
</style></head><body><h1>Speaker verification report</h1>
)html";

std::string escaped(const std::string& text) {
  std::string html;
  for (const char c : text) {
    const bool is_markup = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    const bool is_control = (c & 0xE0) == 0;
    html += is_markup ? "&#" + std::to_string(c) + ";" : std::string(1, is_control ? ' ' : c);
  }
  return html;
}

std::string tag(const std::string& name, const std::string& html, const std::string& style = "") {
  return "<" + name + (style.empty() ? "" : " class=\"" + style + "\"") + ">" + html + "</" + name +
         ">";
}

// <bdi> keeps a right-to-left name from reordering its neighbours.
std::string name_html(const std::string& name) { return tag("bdi", escaped(name)); }

std::string row(const std::vector<std::string>& cells, const std::string& kind = "td") {
  std::string html;
  for (const std::string& cell : cells) html += tag(kind, cell);
  return tag("tr", html) + "\n";
}

std::string table(const std::vector<std::string>& headings, const std::string& rows) {
  return tag("div", tag("table", row(headings, "th") + rows), "scroll");
}

std::string section(const std::string& title, const std::string& about, const std::string& html) {
  return tag("section", tag("h2", title) + tag("p", about) + html) + "\n";
}

std::string figure(const std::string& caption, const std::string& svg) {
  return tag("figure", tag("figcaption", caption) + svg) + "\n";
}

std::string with_interval(const Estimate& estimate, std::string (*format)(double)) {
  if (std::isnan(estimate.low)) return format(estimate.value);
  return format(estimate.value) + tag("small", format(estimate.low) + "–" + format(estimate.high));
}

std::string measures(const Systems& systems, const EvaluationOptions& options) {
  std::string rows;
  for (const EvaluatedSystem& system : systems) {
    const Evaluation& e = system.evaluation;
    rows += row({tag("b", name_html(system.name)), with_interval(e.eer, percent),
                 with_interval(e.mean_client_eer, percent), with_interval(e.min_dcf, cost_text),
                 with_interval(e.cllr, cost_text), cost_text(e.min_cllr),
                 with_interval(e.false_accept_rate, percent),
                 with_interval(e.false_reject_rate, percent)});
  }
  std::string about =
      "Lower is better. False accepts and rejects are those of the system's own decisions. Cllr "
      "reads the finite scores as log-likelihood ratios. minDCF is for a target prior of " +
      general(options.cost.target_prior, 6) + ", with costs of " + general(options.cost.miss, 6) +
      " for a miss and " + general(options.cost.false_accept, 6) + " for a false accept.";
  if (options.resamples > 0) {
    about += " Small figures are " + general(100 * options.confidence, 6) +
             "% confidence intervals from " + grouped(options.resamples) +
             " resamples of speakers.";
  }
  return section("Error rates", about,
                 table({"System", "EER", "Mean client EER", "minDCF", "Cllr", "min Cllr",
                        "False accepts", "False rejects"},
                       rows));
}

std::string counts(const Systems& systems) {
  std::string rows, notes;
  for (const EvaluatedSystem& system : systems) {
    const Evaluation& e = system.evaluation;
    rows += row({name_html(system.name), grouped(e.clients.size()), grouped(e.speakers),
                 grouped(e.targets), grouped(e.shut_out_targets), grouped(e.nontargets),
                 grouped(e.shut_out_nontargets)});
    for (const std::string& note : system.notes) {
      notes += tag("li", name_html(system.name) + ": " + escaped(note));
    }
  }
  return section(
      "Trials",
      "A client is a voiceprint. A trial that a gate stops, or that has too little "
      "speech, scores −∞: it ranks below all others and is left out of Cllr.",
      table({"System", "Clients", "Speakers", "Targets", "of them −∞", "Impostors", "of them −∞"},
            rows) +
          (notes.empty() ? "" : tag("ul", notes, "notes")));
}

std::string open_tests(const Systems& systems) {
  std::string rows;
  for (const EvaluatedSystem& system : systems) {
    if (!system.open_test) continue;
    const OpenTest& test = *system.open_test;
    rows += row({name_html(system.name), percent(test.false_accept_rate),
                 percent(test.false_reject_rate), percent(test.mean_error_rate)});
  }
  if (rows.empty()) return "";
  return section("Open test", "Thresholds set for equal errors on other trials, applied to these.",
                 table({"System", "False accepts, ρa", "False rejects, ρr", "Mean"}, rows));
}

std::string f_tests(const Systems& systems) {
  std::vector<const Evaluation*> evaluations;
  for (const EvaluatedSystem& system : systems) evaluations.push_back(&system.evaluation);
  std::string rows;
  for (const auto& [chosen, clients, test] : compare_systems(evaluations)) {
    const std::string p = general(test.p, 2);
    rows += row({chosen.size() > 2 ? "All together"
                                   : name_html(systems[chosen[0]].name) + " <i>and</i> " +
                                         name_html(systems[chosen[1]].name),
                 grouped(clients), fixed(test.f, 3),
                 std::to_string(test.df_between) + ", " + std::to_string(test.df_within),
                 test.p < 0.05 ? tag("b", p) : p});
  }
  if (rows.empty()) return "";
  return section("Do the systems differ?",
                 "One-way analysis of variance over the clients' EERs. Bold marks p below 0.05, "
                 "with no correction for the number of pairs.",
                 table({"Systems", "Clients", "F", "Degrees of freedom", "p"}, rows));
}

std::string curves(const Systems& systems) {
  std::vector<Ranking> rankings;
  std::string legend, histograms;
  for (const EvaluatedSystem& system : systems) {
    const Evaluation& e = system.evaluation;
    legend += tag("li", "<svg class=\"key\"><path d=\"M0 5h26\" " + system_stroke(rankings.size()) +
                            "/></svg>" + name_html(system.name) + ", EER " + percent(e.eer.value));
    rankings.push_back(rank(system.trials, all_rows(system.trials)));
    const std::string shut_out =
        e.shut_out_targets + e.shut_out_nontargets == 0
            ? "No score is −∞"
            : "At −∞: " + percent(ratio(e.shut_out_targets, e.targets)) + " of targets, " +
                  percent(ratio(e.shut_out_nontargets, e.nontargets)) + " of impostors";
    histograms += figure(tag("b", name_html(system.name)) + tag("small", shut_out),
                         distribution_plot(rankings.back(), e.eer_threshold));
  }
  return section("Detection error trade-off",
                 "Each curve follows one threshold for all clients; lower left is better, and the "
                 "dot is the EER. A curve ends where only scores of −∞ are left to accept.",
                 tag("div", tag("figure", det_plot(rankings)) + tag("ul", legend), "det")) +
         section("Score distributions",
                 tag("b", "Impostors", "impostor") + " and " + tag("b", "targets", "target") +
                     ", each as a share of its own kind. The dashed line is the equal-error "
                     "threshold.",
                 tag("div", histograms, "plots"));
}

struct Client {
  std::uint32_t index = 0;
  std::string name;
  double mean_eer = 0;
  std::vector<const ClientMetrics*> by_system;  // Null where it has no EER.
};

std::vector<Client> worst_clients(const Systems& systems, const std::vector<std::string>& names) {
  std::map<std::uint32_t, std::vector<const ClientMetrics*>> found;
  for (std::size_t i = 0; i < systems.size(); ++i) {
    for (const ClientMetrics& client : systems[i].evaluation.clients) {
      if (std::isnan(client.eer)) continue;
      found.try_emplace(client.client, systems.size()).first->second[i] = &client;
    }
  }
  std::vector<Client> clients;
  for (const auto& [index, by_system] : found) {
    double mean = 0, count = 0;
    for (const ClientMetrics* metrics : by_system) {
      if (metrics) mean += (metrics->eer - mean) / ++count;
    }
    clients.push_back(
        {index, index < names.size() ? names[index] : std::to_string(index), mean, by_system});
  }
  std::stable_sort(clients.begin(), clients.end(),
                   [](const Client& a, const Client& b) { return a.mean_eer > b.mean_eer; });
  clients.resize(std::min(clients.size(), clients_plotted));
  return clients;
}

std::string client_table(const Systems& systems, const std::vector<Client>& clients) {
  std::vector<std::string> headings{"Client"};
  for (const EvaluatedSystem& system : systems) headings.push_back(name_html(system.name));
  std::string rows;
  for (std::size_t i = 0; i < std::min(clients.size(), clients_listed); ++i) {
    std::vector<std::string> cells{name_html(clients[i].name)};
    for (const ClientMetrics* m : clients[i].by_system) {
      cells.push_back(percent(m ? m->eer : undefined));
      if (!m || std::isnan(m->false_accept_rate)) continue;
      cells.back() +=
          tag("small", percent(m->false_accept_rate) + " / " + percent(m->false_reject_rate));
    }
    rows += row(cells);
  }
  return section("Worst speakers",
                 "The clients with the highest EER, averaged over the systems. Small figures are "
                 "the false accepts / false rejects of the decisions, where those are known.",
                 table(headings, rows));
}

std::string client_plots(const Systems& systems, const std::vector<Client>& clients) {
  // One system fills a row with its clients; several give each client a row to compare them in.
  const bool single = systems.size() == 1;
  std::vector<std::string> figures(clients.size());
  for (std::size_t s = 0; s < systems.size(); ++s) {
    for_each_client(systems[s].trials, [&](std::uint32_t index, const Rows& rows) {
      for (std::size_t c = 0; c < clients.size(); ++c) {
        const ClientMetrics* m = clients[c].by_system[s];
        if (clients[c].index != index || !m) continue;
        figures[c] += figure(
            name_html(single ? clients[c].name : systems[s].name) + ", EER " + percent(m->eer) +
                tag("small", grouped(m->targets) + " own, " + grouped(m->nontargets) + " others"),
            client_plot(rank(systems[s].trials, rows), m->eer_threshold));
      }
    });
  }
  const auto group = [&](std::size_t first, std::size_t last) {
    std::string html;
    for (std::size_t c = first; c < last; ++c) {
      html += single
                  ? figures[c]
                  : tag("h3", name_html(clients[c].name)) + tag("div", figures[c], "plots small");
    }
    return single ? tag("div", html, "plots small") : html;
  };
  const std::size_t shown = std::min(clients.size(), single ? clients_listed : clients_shown);
  std::string html = group(0, shown);
  if (shown < clients.size()) {
    html += tag("details", tag("summary", "The next " + grouped(clients.size() - shown)) +
                               group(shown, clients.size()));
  }
  return section("Client by client",
                 "Worst first: the proportion of " + tag("b", "impostors above", "impostor") +
                     " each score, and of the " + tag("b", "client's own trials below", "target") +
                     " it. The curves cross at the client's EER. Scores of −∞ lie off to the left.",
                 html);
}

}  // namespace

std::string html_report(const Systems& systems, const std::vector<std::string>& client_names,
                        const EvaluationOptions& options) {
  require(!systems.empty(), "a report needs a system");
  for (const EvaluatedSystem& system : systems) check(system.trials);
  std::string page = page_head + measures(systems, options) + open_tests(systems) +
                     curves(systems) + f_tests(systems);
  const std::vector<Client> clients = worst_clients(systems, client_names);
  if (!clients.empty()) page += client_table(systems, clients) + client_plots(systems, clients);
  return page + counts(systems) + "</body></html>\n";
}

}  // namespace sayso
