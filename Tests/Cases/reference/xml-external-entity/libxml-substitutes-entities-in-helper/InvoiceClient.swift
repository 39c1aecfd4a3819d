import Alamofire

struct InvoiceClient {
  func fetch(_ completion: @escaping (Bool) -> Void) {
    AF.request("https://billing.example.com/invoice.xml").responseString { response in
      completion(response.value.map(Markup.isWellFormed) ?? false)
    }
  }
}
