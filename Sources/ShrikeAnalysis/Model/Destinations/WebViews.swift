import Foundation
import ShrikeIR

/// Finds the pages that the app opens, and the settings of its web views.
final class WebViews: AnalysisPart {
  /// With the calls that are declared nowhere, but whose names plainly say that they open a page.
  func pages() -> [Sink] {
    let undeclared: [Value] = mentions.occurrences(withAnyOf: ActionWords.pages, where: ActionWords.opensPage).filter {
      call in
      program[call].operation == .call && callGraph.targets(of: call).functions.isEmpty
        && resolver.resolve(call).variables.isEmpty && apis.matches(catalog.sinks, call).isEmpty
    }
    return sinks.all(.webPage, .externalOpen)
      + undeclared.map {
        Sink(use: $0, values: Array(program.arguments(of: $0).prefix(1)), assumptions: [.calleeByName])
      }
  }

  /// The settings that are made by key, under one of these keys.
  func settings(named names: Set<String>) -> [Sink] {
    sinks.all(.webSetting).filter { sink in
      constants.names(of: sink.key.map { [$0] } ?? []).contains { names.contains($0.trimmingCharacters(in: ["_"])) }
    }
  }

  /// The settings that allow inspection, unless a switch decides them.
  func inspectionSettings() -> [Sink] {
    (sinks.all(.webSetting).filter { $0.key == nil } + settings(named: ["developerExtrasEnabled"])).filter { sink in
      let tested: [String] = control.conditions(controlling: sink.use).flatMap {
        slices.names(in: $0.condition).prefix(Limits.nearSlice)
      }
      return sink.values.flatMap { constants.all(of: $0) }.count == 1
        && !tested.contains { $0.hasWord(in: Vocabulary.developerSwitches) }
    }
  }

  func containerAccesses() -> [Sink] {
    sinks.all(.webReadAccess).filter { sink in
      let names: [String] = sink.values.flatMap(slices.names)
      let isNarrowed: Bool = names.contains { $0.hasPrefix("appending") || ($0.hasPrefix("/") && $0.count > 1) }
      return names.contains(where: PlatformNames.containers.contains) && !isNarrowed
    }
  }
}
