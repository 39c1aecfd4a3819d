import SwiftUI

struct UsageView: View {
  @AppStorage("maxTokens") private var maxTokens = 1024
  @AppStorage("selectedTokenSymbol") private var tokenSymbol = "ETH"

  var body: some View {
    Stepper("\(tokenSymbol): \(maxTokens)", value: $maxTokens)
  }

  func record(tokenCount: Int, tokenEndpoint: URL) {
    UserDefaults.standard.set(tokenCount, forKey: "tokenCount")
    UserDefaults.standard.set(tokenEndpoint, forKey: "tokenEndpoint")
  }
}
