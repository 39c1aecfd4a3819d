import Alamofire
import Foundation

struct Episode: Decodable {
  let title: String
  let audio: Data
}

func fetchLatest() {
  AF.request("https://api.example.com/latest").responseDecodable(of: Episode.self) { reply in
    guard let episode = reply.value else { return }
    let stem = episode.title.filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
    try? episode.audio.write(to: URL.documentsDirectory.appending(path: stem + ".mp3"))
  }
}
