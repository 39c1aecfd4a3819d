import UIKit

final class FeedViewController: UITableViewController {
  @objc func refresh() {
    let request = URLRequest(url: URL(string: "https://api.example.com/feed")!).authorized()
    URLSession.shared.dataTask(with: request) { [weak self] _, _, _ in
      DispatchQueue.main.async { self?.refreshControl?.endRefreshing() }
    }.resume()
  }
}
