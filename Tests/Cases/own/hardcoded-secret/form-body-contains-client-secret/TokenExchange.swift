import Foundation

func tokenParameters(code: String) -> [URLQueryItem] {
  let secret = URLQueryItem(  // expect: hardcoded-secret
    name: "client_secret", value: "Hn4Rt8Wq1Zc6Vb3Xm9Kd2Lp7Fs5Gy0Ja")
  return [
    URLQueryItem(name: "code", value: code),
    URLQueryItem(name: "client_id", value: "trail-ios"), secret,
  ]
}
