import Testing

@testable import ShrikeKit

struct PrivacyCoverTests {
  @Test(
    arguments: [
      (
        .inactive, [.willDeactivate, .didEnterBackground, .willEnterForeground, .didActivate],
        [true, true, true, false]
      ),
      (
        .background, [.willDeactivate, .didEnterBackground, .willEnterForeground, .didActivate],
        [false, true, false, false]
      ),
      (.inactive, [.willDeactivate, .didActivate], [true, false]),
      (.background, [.willDeactivate, .didActivate], [false, false]),
      (.inactive, [.willEnterForeground, .didEnterBackground], [false, true]),
    ] as [(PrivacyCover.Trigger, [SceneEvent], [Bool])])
  func followsTheLifeCycle(trigger: PrivacyCover.Trigger, events: [SceneEvent], covered: [Bool]) {
    var state = CoverState(trigger: trigger, isInBackground: false)
    let seen = events.map { event in
      state.handle(event)
      return state.isCovered
    }
    #expect(seen == covered)
  }

  @Test func aSceneThatStartsInTheBackgroundIsCovered() {
    #expect(CoverState(trigger: .background, isInBackground: true).isCovered)
  }

  @Test(arguments: [([], 2001), ([0, 1], 2001), ([0, 5000, 1], 5001)] as [([Double], Double)])
  func sitsAboveEveryWindow(levels: [Double], expected: Double) {
    #expect(CoverState.windowLevel(above: levels, alertLevel: 2000) == expected)
  }
}
