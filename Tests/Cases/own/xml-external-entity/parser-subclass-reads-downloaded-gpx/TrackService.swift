import Alamofire

struct TrackService {
  func fetch(id: Int) {
    AF.request("https://tracks.example.com/\(id).gpx").responseData { response in
      if let data = response.value { _ = TrackParser(data: data).run() }
    }
  }
}
