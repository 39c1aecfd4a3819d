import Combine
import SwiftUI

final class PromoModel: ObservableObject {
  private static let hosts: Set<String> = ["shop.example.com", "blog.example.com"]
  let links = PassthroughSubject<URL, Never>()
  private var subscription: AnyCancellable?

  init() {
    subscription =
      links
      .compactMap { $0.fragment.flatMap(URL.init(string:)) }
      .filter { $0.scheme == "https" && Self.hosts.contains($0.host ?? "") }
      .sink { UIApplication.shared.open($0) }
  }
}
